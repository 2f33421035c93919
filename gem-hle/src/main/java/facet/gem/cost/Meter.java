package facet.gem.cost;

/** Adds up the work of one step of a task, which the kernel then lets pass as emulated time. */
public final class Meter {
    private long cycles;

    public void charge(Cost cost) {
        cycles += cost.cycles();
    }

    public void charge(Cost cost, long count) {
        cycles += cost.cycles() * Math.max(count, 0);
    }

    /** Undoes a {@link #take}. */
    public void putBack(long taken) {
        cycles += taken;
    }

    /** The cycles charged since the last call. */
    public long take() {
        long taken = cycles;
        cycles = 0;
        return taken;
    }
}
