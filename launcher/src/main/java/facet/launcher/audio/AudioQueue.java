package facet.launcher.audio;

/** Stereo samples on their way to a device, which takes them a block at a time by its own clock. */
interface AudioQueue extends AutoCloseable {
    /** The samples that the device takes at once. */
    int blockSize();

    int size();

    /** {@code count} pairs of a left and a right value. */
    void add(short[] pairs, int count);

    void clear();

    /** Above 1 the queue drains faster, and the pitch rises. */
    void setSpeed(double ratio);

    @Override
    void close();
}
