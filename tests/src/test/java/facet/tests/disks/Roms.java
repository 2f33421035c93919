package facet.tests.disks;

import java.nio.ByteBuffer;

/** Images that have a TOS header, laid out as tos.hyp's OSHEADER, and no code. */
final class Roms {
    private Roms() {}

    static byte[] image(int kilobytes, int base, int version, int country) {
        return ByteBuffer.allocate(kilobytes * 1024)
                .putShort(0, (short) 0x602E)
                .putShort(2, (short) version)
                .putInt(4, base + 0x30)
                .putInt(8, base)
                .putShort(0x1C, (short) (country << 1 | 1))
                .array();
    }

    static byte[] tos104() {
        return image(192, 0xFC0000, 0x104, 0);
    }
}
