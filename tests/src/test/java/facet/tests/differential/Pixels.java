package facet.tests.differential;

import facet.hardware.video.Resolution;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** A copy of the screen's memory. */
public final class Pixels {
    static final int BYTES = 32_000;

    public final Resolution resolution;
    private final byte[] bytes;

    Pixels(Resolution resolution, byte[] bytes) {
        this.resolution = resolution;
        this.bytes = bytes;
    }

    /** The number of the colour register. */
    public int at(int x, int y) {
        int planes = resolution.planes();
        int first = (y * resolution.width() + x) / Short.SIZE * planes * Short.BYTES + x / Byte.SIZE % 2;
        int colour = 0;
        for (int plane = 0; plane < planes; plane++) {
            colour |= (bytes[first + plane * Short.BYTES] >> (7 - x % Byte.SIZE) & 1) << plane;
        }
        return colour;
    }

    public String digest() {
        return digest(bytes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pixels pixels && Arrays.equals(bytes, pixels.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    static String digest(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
