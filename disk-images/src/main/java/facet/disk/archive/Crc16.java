package facet.disk.archive;

import java.util.stream.IntStream;

/** The checksum of ARC and LZH. */
final class Crc16 {
    private static final int POLYNOMIAL = 0xA001;
    private static final int[] TABLE =
            IntStream.range(0, 256).map(Crc16::ofByte).toArray();

    private Crc16() {}

    static int of(byte[] bytes) {
        int crc = 0;
        for (byte next : bytes) {
            crc = crc >>> Byte.SIZE ^ TABLE[(crc ^ next) & 0xFF];
        }
        return crc;
    }

    private static int ofByte(int value) {
        int crc = value;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            crc = crc >>> 1 ^ (crc & 1) * POLYNOMIAL;
        }
        return crc;
    }
}
