package facet.disk.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What precedes each file of an LZH archive, in any of the four levels. */
final class LzhHeader {
    private static final int CHECKSUM = 1;
    private static final int METHOD = 2;
    private static final int METHOD_BYTES = 5;
    private static final int PACKED_SIZE = 7;
    private static final int SIZE = 11;
    private static final int LEVEL = 20;

    /** In levels 0 and 1. The file's CRC follows the name. */
    private static final int NAME_LENGTH = 21;

    // In levels 2 and 3.
    private static final int CRC = 21;
    private static final int SYSTEM = 23;
    private static final int TAIL = 24;

    // The kinds of extension.
    private static final int HEADER_CRC = 0;
    private static final int NAME = 1;
    private static final int FOLDER = 2;

    private static final byte FOLDER_SEPARATOR = (byte) 0xFF;
    private static final byte OS_9 = 'K';

    private final ByteBuffer bytes;
    private final int crc;
    private final int length;
    private final ByteBuffer packed;
    private String folder = "";
    private String name = "";
    private int placeOfOwnCrc;

    /** Damage may also show as an unchecked exception. */
    LzhHeader(byte[] archive, int start) throws IOException {
        bytes = ByteBuffer.wrap(archive).slice(start, archive.length - start).order(ByteOrder.LITTLE_ENDIAN);
        int level = bytes.get(LEVEL);
        int packedSize = bytes.getInt(PACKED_SIZE);
        if (level == 0 || level == 1) {
            int base = METHOD + byteAt(0);
            require(sumUpTo(base) == byteAt(CHECKSUM));
            name = text(NAME_LENGTH + 1, byteAt(NAME_LENGTH));
            crc = bytes.getChar(NAME_LENGTH + 1 + byteAt(NAME_LENGTH));
            length = level == 0 ? base : readExtensions(base - Short.BYTES, Short.BYTES);
            packedSize -= length - base;
        } else if (level == 2) {
            crc = bytes.getChar(CRC);
            // OS-9's LHA does not count the size's own bytes.
            length = bytes.getChar(0) + (bytes.get(SYSTEM) == OS_9 ? Short.BYTES : 0);
            require(readExtensions(TAIL, Short.BYTES) <= length);
        } else {
            crc = bytes.getChar(CRC);
            length = bytes.getInt(TAIL);
            require(level == 3 && readExtensions(TAIL + Integer.BYTES, Integer.BYTES) <= length);
        }
        packed = bytes.slice(length, packedSize);
        require(size() >= 0 && (placeOfOwnCrc == 0 || ownCrc() == bytes.getChar(placeOfOwnCrc)));
    }

    static boolean seemsToBeAt(byte[] archive, int start) {
        int method = start + METHOD;
        return start + LEVEL < archive.length && archive[method] == '-' && archive[method + METHOD_BYTES - 1] == '-';
    }

    /** As in "lh5". */
    String method() {
        return StandardCharsets.ISO_8859_1
                .decode(bytes.slice(METHOD + 1, METHOD_BYTES - 2))
                .toString();
    }

    /** Without a drive. */
    String path() {
        return (folder.isEmpty() ? name : folder + "/" + name).replaceFirst("^[A-Za-z]:", "");
    }

    /** Links are stored as folders. */
    boolean isFile() {
        return !method().equals("lhd") && (size() > 0 || !path().matches("(?s)(.*[/\\\\])?"));
    }

    int size() {
        return bytes.getInt(SIZE);
    }

    int crc() {
        return crc;
    }

    ByteBuffer packed() {
        return packed.duplicate();
    }

    /** With the packed data. */
    int totalLength() {
        return length + packed.remaining();
    }

    /** Each is its size, its kind and its data. Returns the end of the size 0 that closes them. */
    private int readExtensions(int first, int sizeBytes) throws IOException {
        for (int at = first; ; ) {
            int size = sizeBytes == Short.BYTES ? bytes.getChar(at) : bytes.getInt(at);
            if (size == 0) {
                return at + sizeBytes;
            }
            require(size > sizeBytes);
            int data = at + sizeBytes + 1;
            switch (byteAt(at + sizeBytes)) {
                case HEADER_CRC -> placeOfOwnCrc = data;
                case NAME -> name = text(data, at + size - data);
                case FOLDER -> folder = text(data, at + size - data);
                default -> {}
            }
            at += size;
        }
    }

    /** A comment may follow a zero. */
    private String text(int start, int count) {
        ByteBuffer field = bytes.slice(start, count);
        byte[] raw = new byte[count];
        int end = 0;
        for (; end < count && field.get(end) != 0; end++) {
            raw[end] = field.get(end) == FOLDER_SEPARATOR ? (byte) '/' : field.get(end);
        }
        return Member.nameOf(Arrays.copyOf(raw, end));
    }

    private int sumUpTo(int end) {
        int sum = 0;
        for (int at = METHOD; at < end; at++) {
            sum += bytes.get(at);
        }
        return sum & 0xFF;
    }

    private int ownCrc() {
        byte[] header = new byte[length];
        bytes.get(0, header);
        return Crc16.of(ByteBuffer.wrap(header).putChar(placeOfOwnCrc, '\0').array());
    }

    private int byteAt(int offset) {
        return Byte.toUnsignedInt(bytes.get(offset));
    }

    private static void require(boolean isSound) throws IOException {
        if (!isSound) {
            throw new IOException("a damaged header");
        }
    }
}
