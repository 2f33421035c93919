package facet.hardware.sound;

/** Where the machine's sound goes. */
@FunctionalInterface
public interface SampleSink {
    /** Samples in each emulated second, exactly. */
    int RATE = 48_000;

    /** Takes the first {@code count} samples. The array is used again afterwards. */
    void accept(short[] mono, int count);

    /**
     * Takes an STE's sound: the first {@code count} pairs of a left and a right sample. Unless this is overridden,
     * {@link #accept} gets their means.
     */
    default void acceptStereo(short[] pairs, int count) {
        short[] mono = new short[count];
        for (int i = 0; i < count; i++) {
            mono[i] = (short) ((pairs[2 * i] + pairs[2 * i + 1]) / 2);
        }
        accept(mono, count);
    }
}
