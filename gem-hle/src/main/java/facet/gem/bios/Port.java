package facet.gem.bios;

/** What is behind a character device. Nothing here waits. */
interface Port {
    /** Asking changes nothing. */
    default boolean hasInput() {
        return false;
    }

    default int read() {
        return 0;
    }

    default boolean canWrite() {
        return true;
    }

    /** Whether a character that has had to wait since {@code millis} is dropped now. */
    default boolean givesUp(long millis) {
        return false;
    }

    void write(int character);
}
