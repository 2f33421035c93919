package facet.hardware;

import facet.hardware.bus.IoSpace;
import facet.hardware.bus.MemoryMap;
import facet.hardware.bus.Ram;

/** How long the CPU or the blitter is kept waiting in a bus cycle, beyond its own four clocks. */
enum Timing {
    IMMEDIATE,
    /** The next access to RAM rounds this up, which is why the sound chip seems to cost four for every four. */
    ONE_WAIT,
    FOUR_WAITS,
    /** The MFP answers an interrupt acknowledge. */
    VECTOR,
    /** The CPU shares RAM and the shifter's bus with the display, and has its turn every fourth cycle. */
    RAM_SLOT,
    /** A 6800-style cycle, which fills one whole period of the CPU's E clock. */
    E_CLOCK;

    static final int BUS_CYCLE = 4;

    private static final int E_PERIOD = 10;

    static Timing at(int address) {
        if (address < MemoryMap.RAM_SPACE_END) {
            return RAM_SLOT;
        }
        IoRegion region = address >= IoSpace.START ? IoRegion.at(address) : null;
        return region == null ? IMMEDIATE : region.timing();
    }

    int waitStates(long now) {
        return switch (this) {
            case IMMEDIATE -> 0;
            case ONE_WAIT -> 1;
            case FOUR_WAITS -> 4;
            case VECTOR -> 8;
            case RAM_SLOT -> untilRamSlot(now);
            case E_CLOCK -> Math.floorMod(-now, E_PERIOD) + E_PERIOD - BUS_CYCLE;
        };
    }

    private static int untilRamSlot(long now) {
        return (int) -now & (Ram.SLOT_CYCLES - 1);
    }
}
