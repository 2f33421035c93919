package facet.tests.corpus;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Stands for what is too long to commit, or is somebody else's. */
final class Crc {
    private Crc() {}

    static String of(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return "crc:" + HexFormat.of().toHexDigits((int) crc.getValue());
    }

    static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }
}
