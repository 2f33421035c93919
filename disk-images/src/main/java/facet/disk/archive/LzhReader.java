package facet.disk.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The archives of LArc, LHarc and LHA. */
final class LzhReader {
    static final String START = "(?s)..-(l[hz]|pm)[0-9a-z]-";

    /** No program that unpacks an archive is longer. */
    private static final int LONGEST_EXTRACTOR = 128 << 10;

    /** What XMODEM fills a file's last block with. */
    private static final byte PADDING = 0x1A;

    private LzhReader() {}

    /** Where the archive starts within a program that unpacks it. */
    static OptionalInt startIn(byte[] program) {
        String text = new String(program, 0, Math.min(program.length, LONGEST_EXTRACTOR), StandardCharsets.ISO_8859_1);
        return Pattern.compile(START)
                .matcher(text)
                .results()
                .mapToInt(MatchResult::start)
                .filter(start -> hasHeaderAt(program, start))
                .findFirst();
    }

    private static boolean hasHeaderAt(byte[] program, int start) {
        try {
            return new LzhHeader(program, start).totalLength() > 0;
        } catch (IOException | IndexOutOfBoundsException notOne) {
            return false;
        }
    }

    static void read(byte[] archive, int start, Unpacker unpacker) throws IOException {
        List<LzhHeader> headers = new ArrayList<>();
        long claimed = 0;
        int at = start;
        do {
            LzhHeader header = new LzhHeader(archive, at);
            claimed += header.size();
            unpacker.admit(claimed);
            headers.add(header);
            at += header.totalLength();
        } while (LzhHeader.seemsToBeAt(archive, at));
        if (at < archive.length && archive[at] != 0 && !isPadding(archive, at)) {
            throw new IOException("neither a header nor the end");
        }
        for (LzhHeader header : headers) {
            if (header.isFile()) {
                byte[] contents = unpacker.counted(contentsOf(header));
                if (Crc16.of(contents) != header.crc()) {
                    throw new ArchiveException("a damaged LZH archive: the checksum of " + header.path() + " is wrong");
                }
                unpacker.add(header.path().isEmpty() ? "file" : header.path(), contents);
            }
        }
    }

    private static boolean isPadding(byte[] archive, int start) {
        int at = start;
        while (at < archive.length && archive[at] == PADDING) {
            at++;
        }
        return at == archive.length;
    }

    private static byte[] contentsOf(LzhHeader header) throws IOException {
        Bits bits = new Bits(header.packed());
        int size = header.size();
        return switch (header.method()) {
            case "lh0", "lz4" -> stored(header.packed(), size);
            case "lh1" -> AdaptiveHuffman.unpack(bits, size);
            case "lh4", "lh5" -> StaticHuffman.unpack(bits, size, 4);
            case "lh6", "lh7", "lhx" -> StaticHuffman.unpack(bits, size, 5);
            case "lz5" -> Larc.unpackLz5(bits, size);
            case "lzs" -> Larc.unpackLzs(bits, size);
            default ->
                throw new ArchiveException(
                        "the LZH archive uses packing method " + header.method() + "; unpack it first");
        };
    }

    private static byte[] stored(ByteBuffer packed, int size) {
        byte[] contents = new byte[size];
        packed.get(contents);
        return contents;
    }
}
