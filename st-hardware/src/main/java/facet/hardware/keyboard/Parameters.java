package facet.hardware.keyboard;

/** The bytes that followed a command's code. */
@FunctionalInterface
interface Parameters {
    int byteAt(int index);

    default int wordAt(int index) {
        return byteAt(index) << 8 | byteAt(index + 1);
    }
}
