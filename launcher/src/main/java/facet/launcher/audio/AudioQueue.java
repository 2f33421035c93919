package facet.launcher.audio;

/** Samples on their way to a device, which takes them a block at a time by its own clock. */
interface AudioQueue extends AutoCloseable {
    /** The samples that the device takes at once. */
    int blockSize();

    int size();

    void add(short[] mono, int count);

    void clear();

    /** Above 1 the queue drains faster, and the pitch rises. */
    void setSpeed(double ratio);

    @Override
    void close();
}
