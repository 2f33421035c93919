package facet.hardware.shifter;

import facet.hardware.bus.MemoryMap;
import facet.hardware.signal.Scheduler;
import facet.state.State;
import facet.state.Stateful;

/** The MMU's address of the screen's next word. It does not tick: it is worked out from the last run of fetches. */
final class VideoCounter implements Stateful {
    static final int CYCLES_PER_WORD = 4;
    static final int ADDRESS_BITS = MemoryMap.RAM_SPACE_END - Short.BYTES;

    /** The address of the run's first word. */
    private int first;

    private long start;
    private long end;

    /** What is added after the run. */
    private int skippedBytes;

    int at(long cycle) {
        return addressOf(wordsBy(cycle)) + (cycle > end ? skippedBytes : 0) & ADDRESS_BITS;
    }

    /** How many of the run's words have been fetched by then. */
    int wordsBy(long cycle) {
        return (int) (Math.max(0, Math.min(cycle, end) - start) / CYCLES_PER_WORD);
    }

    int addressOf(int wordOfRun) {
        return first + wordOfRun * Short.BYTES & ADDRESS_BITS;
    }

    boolean isRunning() {
        return end == Scheduler.NEVER;
    }

    /** If it is running, this corrects the time at which it started. */
    void start(long cycle) {
        settle();
        start = cycle;
        end = Scheduler.NEVER;
    }

    void stop(long cycle, int skippedWords) {
        end = cycle;
        skippedBytes = skippedWords * Short.BYTES;
    }

    /** Makes this the address at that cycle. A run goes on from there. */
    void set(long cycle, int address) {
        settle();
        first = address - wordsBy(cycle) * Short.BYTES & ADDRESS_BITS;
    }

    /** Between runs. */
    void addWords(int words) {
        settle();
        first = addressOf(words);
    }

    /** Takes a run that has ended into {@link #first}. */
    void settle() {
        if (!isRunning()) {
            first = at(Scheduler.NEVER);
            start = 0;
            end = 0;
            skippedBytes = 0;
        }
    }

    @Override
    public void exchange(State state) {
        first = state.int32("first", first);
        start = state.int64("start", start);
        end = state.int64("end", end);
        skippedBytes = state.int32("skipped-bytes", skippedBytes);
    }
}
