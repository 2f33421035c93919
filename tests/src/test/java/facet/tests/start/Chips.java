package facet.tests.start;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import java.util.HexFormat;

/** Reads the chips' registers, and asks the keyboard controller for its settings. */
record Chips(Probe probe, Findings findings) {
    /** Each register is the second byte of a word. Timers C and D are counting. */
    private static final String MFP = "GPIP AER DDR IERA IERB _IPRA _IPRB ISRA _ISRB IMRA IMRB VR TACR TBCR "
            + "TCDCR TADR TBDR _TCDR _TDDR SCR UCR RSR TSR";

    private static final int PSG_REGISTERS = 16;
    private static final int KEYBOARD = 4;
    private static final int STATVEC = 12;
    private static final int STATUS_BYTES = 7;
    private static final int[] INQUIRIES = {0x87, 0x88, 0x8B, 0x8C, 0x8F, 0x92, 0x94, 0x9A};

    void read() {
        Memory memory = probe.memory;
        findings.addFields("MFP ", IoAddress.MFP_GPIP, MFP.replace(" ", ":b _:b ") + ":b");
        findings.addFields("", IoAddress.MEMORY_CONFIGURATION, "MMU:b");
        findings.addFields("video ", IoAddress.VIDEO_BASE_HIGH, "high:b _:b middle:b");
        findings.addNumber("sync", memory.readByte(IoAddress.SYNC_MODE) & 3);
        findings.addNumber("shifter", memory.readByte(IoAddress.SHIFTER_MODE) & 3);
        for (int colour = 0; colour < 16; colour++) {
            findings.addNumber("colour " + colour, memory.readWord(IoAddress.PALETTE + 2 * colour) & 0x777);
        }
        findings.addNumber("DMA status", memory.readWord(IoAddress.DMA_MODE) & 7);
        for (int register = 0; register < PSG_REGISTERS; register++) {
            memory.writeByte(IoAddress.PSG_SELECT, register);
            findings.addFields("PSG " + register, IoAddress.PSG_SELECT, ":b");
        }
        askKeyboard();
        findings.addFields("ACIA ", IoAddress.KEYBOARD_CONTROL, "keyboard:b _:3b MIDI:b");
    }

    private void askKeyboard() {
        int answer = probe.block(STATUS_BYTES + 1);
        // lea answer,a1; moveq #6,d0; move.b (a0)+,(a1)+; dbf d0,*-2
        int handler = probe.block(join(Words.of(0x43F9), longs(answer), Words.of(0x7006, 0x12D8, 0x51C8, -4, RTS)));
        int vector = probe.xbios(XbiosFunction.KBDVBASE) + STATVEC;
        int old = probe.memory.readLong(vector);
        probe.memory.writeLong(vector, handler);
        for (int inquiry : INQUIRIES) {
            probe.memory.clear(answer, STATUS_BYTES);
            probe.bios(BiosFunction.BCONOUT, KEYBOARD, inquiry);
            probe.user.waitFrames(2);
            findings.add("IKBD %X".formatted(inquiry), HexFormat.of().formatHex(probe.memory.readBytes(answer, 3)));
        }
        probe.memory.writeLong(vector, old);
    }
}
