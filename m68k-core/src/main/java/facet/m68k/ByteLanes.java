package facet.m68k;

/** The two halves of a word on the data bus. The byte at the even address is the high one. */
public final class ByteLanes {
    private ByteLanes() {}

    /** Unsigned. */
    public static int read(int word, int address) {
        return word >> shift(address) & 0xFF;
    }

    public static short replace(int word, int address, int value) {
        int shift = shift(address);
        return (short) ((word & ~(0xFF << shift)) | (value & 0xFF) << shift);
    }

    private static int shift(int address) {
        return (~address & 1) * Byte.SIZE;
    }
}
