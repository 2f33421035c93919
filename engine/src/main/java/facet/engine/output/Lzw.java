package facet.engine.output;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The compression of GIF89a's appendix F. */
final class Lzw {
    private static final int MAX_CODES = 1 << 12;

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private final int rootBits;
    private final int clear;

    /** By a string's code and a pixel, the code of the string that is longer by that pixel; 0 if it has none. */
    private final short[] longer;

    private int nextCode;
    private int codeBits;
    private int bits;
    private int bitCount;

    private Lzw(int rootBits) {
        this.rootBits = rootBits;
        clear = 1 << rootBits;
        longer = new short[MAX_CODES << rootBits];
        forgetStrings();
    }

    /** There is at least one pixel, and each has {@code rootBits} bits: 2 to 8. */
    static byte[] compress(byte[] pixels, int rootBits) {
        return new Lzw(rootBits).compress(pixels);
    }

    private byte[] compress(byte[] pixels) {
        put(clear);
        int string = Byte.toUnsignedInt(pixels[0]);
        for (int i = 1; i < pixels.length; i++) {
            int pixel = Byte.toUnsignedInt(pixels[i]);
            int slot = string << rootBits | pixel;
            if (longer[slot] != 0) {
                string = longer[slot];
                continue;
            }
            put(string);
            if (nextCode == MAX_CODES) {
                put(clear);
                forgetStrings();
            } else {
                widenForNextCode();
                longer[slot] = (short) nextCode++;
            }
            string = pixel;
        }
        put(string);
        // The decoder makes an entry for the last string too.
        widenForNextCode();
        put(clear + 1);
        if (bitCount > 0) {
            packed.write(bits);
        }
        return packed.toByteArray();
    }

    private void widenForNextCode() {
        if (nextCode == 1 << codeBits && nextCode < MAX_CODES) {
            codeBits++;
        }
    }

    private void forgetStrings() {
        Arrays.fill(longer, (short) 0);
        nextCode = clear + 2;
        codeBits = rootBits + 1;
    }

    private void put(int code) {
        bits |= code << bitCount;
        for (bitCount += codeBits; bitCount >= Byte.SIZE; bitCount -= Byte.SIZE) {
            packed.write(bits);
            bits >>>= Byte.SIZE;
        }
    }
}
