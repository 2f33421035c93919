package facet.hardware.sound;

/** Where the machine's sound goes. */
@FunctionalInterface
public interface SampleSink {
    /** Samples in each emulated second, exactly. */
    int RATE = 48_000;

    /** Takes the first {@code count} samples. The array is used again afterwards. */
    void accept(short[] mono, int count);
}
