package facet.m68k;

/**
 * Memory in which a bus cycle does nothing but move data. The CPU makes such cycles itself, at the same times, and does
 * not tell the {@link Bus}. It may still give any of them to the bus.
 */
public final class PlainMemory {
    private static final short[] NOTHING = {};

    private final int origin;
    private final int firstForSupervisor;
    private final int firstForUser;

    /** Added to the time before {@link #slotMask} is, this gives the end of the next cycle. */
    private final long longestCycle;

    private final long slotMask;

    /** An array's own bounds are the cheapest test of an address, so a closed memory has an empty one. */
    short[] words = NOTHING;

    private int endOfWritable;

    /**
     * Holds no address until it is {@linkplain #open opened}.
     *
     * @param origin the address of the first word
     * @param supervisorStart the lowest address that is plain in supervisor mode
     * @param userStart the same in user mode
     * @param slot a cycle waits until the time is a multiple of this: 1, 2 or 4
     */
    public PlainMemory(int origin, int supervisorStart, int userStart, int slot) {
        this.origin = origin;
        firstForSupervisor = index(supervisorStart);
        firstForUser = index(userStart);
        longestCycle = slot - 1L + Core.BUS_CYCLE;
        slotMask = -slot;
    }

    /** For a bus that wants to see every cycle. */
    public static PlainMemory none() {
        return new PlainMemory(0, 0, 0, 1);
    }

    /** All of {@code words} can now be read, and written below that address. It may be called in a bus cycle. */
    public void open(short[] words, int writableEnd) {
        this.words = words;
        endOfWritable = Math.min(words.length, (writableEnd - origin) >> 1);
    }

    /** Leaves every cycle to the bus again. */
    public void close() {
        open(NOTHING, origin);
    }

    /** Where the word at that address would be. An odd address gives a negative index, which no memory holds. */
    int index(int address) {
        return Integer.rotateRight((address & Bus.ADDRESS_MASK) - origin, 1);
    }

    /** The index of the lowest word that is plain in that mode. */
    int first(boolean supervisor) {
        return supervisor ? firstForSupervisor : firstForUser;
    }

    int endOfWritable() {
        return endOfWritable;
    }

    /** Lets a cycle pass, with the wait before it. */
    void cycle(Clock clock) {
        clock.advanceTo((clock.now() + longestCycle) & slotMask);
    }
}
