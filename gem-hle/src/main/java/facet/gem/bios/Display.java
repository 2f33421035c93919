package facet.gem.bios;

import facet.gem.console.Vt52;
import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.hardware.model.Model;
import facet.hardware.model.Rate;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import facet.tos.memory.SystemVariables;
import java.util.function.Consumer;

/** The shifter as the system programs it. All of its state is in the chip and the system variables. */
public final class Display {
    /** The top of RAM that is set aside for the screen. */
    static final int RESERVED_BYTES = 0x8000;

    private static final int COLOURS = 16;
    private static final int ST_COLOUR_BITS = 0x777;
    private static final int STE_COLOUR_BITS = 0xFFF;
    private static final int SYNC_50_HZ = 2;

    private static final int SCREEN_BYTES = 32_000;
    private static final int GPIP_COLOUR_MONITOR = 0x80;

    private final Model model;
    private final Memory memory;
    private final Vt52 console;
    private final Consumer<Resolution> describe;

    /** {@code describe} makes the Line-A variables describe a resolution. */
    Display(Model model, Memory memory, Vt52 console, Consumer<Resolution> describe) {
        this.model = model;
        this.memory = memory;
        this.console = console;
        this.describe = describe;
    }

    /** A colour monitor starts in low resolution, whatever GEM is going to use. */
    void start(Rate rate) {
        int base = memory.readLong(SystemVariables.MEMTOP);
        memory.clear(base + SCREEN_BYTES, RESERVED_BYTES - SCREEN_BYTES);
        setLogicalBase(base);
        setPhysicalBase(base);

        memory.writeByte(IoAddress.SYNC_MODE, rate == Rate.HZ_50 ? SYNC_50_HZ : 0);
        setResolution(monitor() == Monitor.COLOUR ? Resolution.LOW : Resolution.HIGH);
    }

    /** Clears the screen and resets the console. A resolution that the monitor cannot show is ignored. */
    public void setResolution(Resolution resolution) {
        if (resolution.monitor() == monitor()) {
            memory.writeByte(IoAddress.SHIFTER_MODE, resolution.mode());
            memory.writeByte(SystemVariables.SSHIFTMD, resolution.mode());
            describe.accept(resolution);
            memory.clear(logicalBase(), SCREEN_BYTES);
            console.reset();
        }
    }

    /** Sets it only if the shifter or the Line-A variables are in another. */
    public void returnTo(Resolution resolution) {
        if (resolution() != resolution || memory.readByte(SystemVariables.SSHIFTMD) != resolution.mode()) {
            setResolution(resolution);
        }
    }

    private Monitor monitor() {
        // An STE inverts the line while it plays DMA sound.
        boolean inverted = model.isEnhanced() && (memory.readByte(IoAddress.DMA_SOUND_CONTROL) & 1) != 0;
        boolean high = (memory.readByte(IoAddress.MFP_GPIP) & GPIP_COLOUR_MONITOR) != 0;
        return high != inverted ? Monitor.COLOUR : Monitor.MONOCHROME;
    }

    public Resolution resolution() {
        return Resolution.ofMode(memory.readByte(IoAddress.SHIFTER_MODE));
    }

    public int logicalBase() {
        return memory.readLong(SystemVariables.V_BAS_AD);
    }

    public void setLogicalBase(int address) {
        memory.writeLong(SystemVariables.V_BAS_AD, address);
    }

    public int physicalBase() {
        int low = model.isEnhanced() ? memory.readByte(IoAddress.VIDEO_BASE_LOW) : 0;
        return memory.readByte(IoAddress.VIDEO_BASE_HIGH) << 16
                | memory.readByte(IoAddress.VIDEO_BASE_MIDDLE) << 8
                | low;
    }

    public void setPhysicalBase(int address) {
        memory.writeByte(IoAddress.VIDEO_BASE_HIGH, address >> 16 & 0xFF);
        memory.writeByte(IoAddress.VIDEO_BASE_MIDDLE, address >> 8 & 0xFF);
        if (model.isEnhanced()) {
            memory.writeByte(IoAddress.VIDEO_BASE_LOW, address & 0xFF);
        }
    }

    /** Returns the old colour; a negative one changes nothing. */
    public int exchangeColour(int index, int colour) {
        int register = IoAddress.PALETTE + (index & COLOURS - 1) * Short.BYTES;
        int old = memory.readWord(register) & (model.isEnhanced() ? STE_COLOUR_BITS : ST_COLOUR_BITS);
        if (colour >= 0) {
            memory.writeWord(register, colour);
        }
        return old;
    }

    /** Makes the changes that wait for the beam to be off the screen. */
    public void verticalBlank() {
        console.cursor().blink();
        int palette = memory.readLong(SystemVariables.COLORPTR);
        if (palette != 0) {
            memory.writeLong(SystemVariables.COLORPTR, 0);
            for (int index = 0; index < COLOURS; index++) {
                exchangeColour(index, memory.readWord(palette + index * Short.BYTES));
            }
        }
        int screen = memory.readLong(SystemVariables.SCREENPT);
        if (screen != 0) {
            setLogicalBase(screen);
            setPhysicalBase(screen);
        }
    }
}
