package facet.tos.system;

import facet.hardware.bus.Memory;
import facet.m68k.Bus;
import facet.m68k.Vector;
import facet.tos.memory.SystemVariables;
import java.util.Optional;

/** The chips of an STE where a plain ST gives a bus error. */
public enum SteRegisters {
    SOUND(0xFF8900, 0xFF893F, "the STE's DMA sound"),
    BLITTER(0xFF8A00, 0xFF8A3F, "the blitter"),
    JOYPADS(0xFF9200, 0xFF9223, "the STE's joypad ports");

    private final int first;
    private final int last;
    private final String title;

    SteRegisters(int first, int last, String title) {
        this.first = first;
        this.last = last;
        this.title = title;
    }

    public static Optional<SteRegisters> at(int address) {
        int at = address & Bus.ADDRESS_MASK;
        for (SteRegisters chip : values()) {
            if (at >= chip.first && at <= chip.last) {
                return Optional.of(chip);
            }
        }
        return Optional.empty();
    }

    /** The one whose absence has caused the crash that the system has just recorded. */
    public static Optional<SteRegisters> ofCrash(Memory memory) {
        return memory.readByte(SystemVariables.PROC_ENUM) == Vector.BUS_ERROR
                ? at(memory.readLong(SystemVariables.PROC_STK + Short.BYTES))
                : Optional.empty();
    }

    public String title() {
        return title;
    }
}
