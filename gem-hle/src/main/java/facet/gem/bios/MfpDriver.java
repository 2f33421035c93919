package facet.gem.bios;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.m68k.Vector;
import java.util.List;

/** The MFP's interrupt channels and timers. All of their state is in the chip. */
public final class MfpDriver {
    static final int TIMER_C = 2;
    static final int TIMER_D = 3;

    private static final int FIRST_VECTOR = 0x40;
    private static final int SOFTWARE_END_OF_INTERRUPT = 0x08;
    private static final int CHANNEL_MASK = 0x0F;

    /** {@code bits} are the timer's part of its control register. */
    private record Timer(int channel, int control, int bits, int data) {}

    private static final List<Timer> TIMERS = List.of(
            new Timer(13, IoAddress.MFP_TACR, 0xFF, IoAddress.MFP_TADR),
            new Timer(8, IoAddress.MFP_TBCR, 0xFF, IoAddress.MFP_TBDR),
            new Timer(5, IoAddress.MFP_TCDCR, 0xF0, IoAddress.MFP_TCDR),
            new Timer(4, IoAddress.MFP_TCDCR, 0x0F, IoAddress.MFP_TDDR));

    private final Memory memory;

    MfpDriver(Memory memory) {
        this.memory = memory;
    }

    void start() {
        memory.writeByte(IoAddress.MFP_VR, FIRST_VECTOR | SOFTWARE_END_OF_INTERRUPT);
    }

    /** Mfpint. */
    public void install(int channel, int handler) {
        disable(channel);
        memory.writeLong(Vector.address(FIRST_VECTOR + (channel & CHANNEL_MASK)), handler);
        enable(channel);
    }

    /** Jenabint. */
    public void enable(int channel) {
        setBit(IoAddress.MFP_IERB, channel, true);
        setBit(IoAddress.MFP_IMRB, channel, true);
    }

    /** Jdisint. Disabling also clears the channel's pending bit. */
    public void disable(int channel) {
        setBit(IoAddress.MFP_IMRB, channel, false);
        setBit(IoAddress.MFP_IERB, channel, false);
        setBit(IoAddress.MFP_ISRB, channel, false);
    }

    /** Xbtimer. With a negative handler the timer runs without interrupting. */
    public void startTimer(int number, int control, int data, int handler) {
        if (number < 0 || number >= TIMERS.size()) {
            return;
        }
        Timer timer = TIMERS.get(number);
        disable(timer.channel());
        int others = memory.readByte(timer.control()) & ~timer.bits();
        memory.writeByte(timer.control(), others);
        memory.writeByte(timer.data(), data & 0xFF);
        memory.writeByte(timer.control(), others | (control & timer.bits()));
        if (handler >= 0) {
            install(timer.channel(), handler);
        }
    }

    /** Channels 8 to 15 are in register A, which lies one word before B. */
    private void setBit(int registerB, int channel, boolean on) {
        int register = registerB - (channel & CHANNEL_MASK) / Byte.SIZE * Short.BYTES;
        int bit = 1 << (channel & CHANNEL_MASK) % Byte.SIZE;
        memory.writeByte(register, on ? memory.readByte(register) | bit : memory.readByte(register) & ~bit);
    }
}
