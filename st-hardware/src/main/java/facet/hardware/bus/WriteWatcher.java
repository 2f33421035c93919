package facet.hardware.bus;

/** Hears of each write outside the RAM that is fitted, before anything answers it. */
public interface WriteWatcher {
    /** A byte is on both halves of {@code word}. */
    void written(int address, int word);
}
