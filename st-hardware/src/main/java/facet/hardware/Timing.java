package facet.hardware;

import facet.hardware.bus.Ram;

/** How long the CPU is kept waiting in a bus cycle, beyond its own four clocks. */
enum Timing {
    IMMEDIATE,
    /** The next access to RAM rounds this up, which is why the sound chip seems to cost four for every four. */
    ONE_WAIT,
    FOUR_WAITS,
    /** The CPU shares RAM and the shifter's bus with the display, and has its turn every fourth cycle. */
    RAM_SLOT,
    /** A 6800-style cycle, which fills one whole period of the CPU's E clock. */
    E_CLOCK;

    private static final int BUS_CYCLE = 4;
    private static final int E_PERIOD = 10;

    int waitStates(long now) {
        return switch (this) {
            case IMMEDIATE -> 0;
            case ONE_WAIT -> 1;
            case FOUR_WAITS -> 4;
            case RAM_SLOT -> untilRamSlot(now);
            case E_CLOCK -> Math.floorMod(-now, E_PERIOD) + E_PERIOD - BUS_CYCLE;
        };
    }

    static int untilRamSlot(long now) {
        return (int) -now & (Ram.SLOT_CYCLES - 1);
    }
}
