package facet.engine.snapshot;

import facet.automation.error.BadInputException;
import facet.engine.files.UserFiles;
import facet.engine.romfile.TosImage;
import facet.engine.version1.Version1;
import facet.state.State;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A snapshot as a file: a signature, the version, the deflated {@link Contents}, and a CRC-32 of all three. That much
 * is the same in every version, so that any release can tell a damaged file from a newer one.
 */
public final class SnapshotFile {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotFile.class);

    private static final int VERSION = 2;

    private static final String OTHER_BUILD = "saved by another build of Facet, which this one cannot read";

    private static final byte[] SIGNATURE = "facet snapshot\n".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_BYTES = SIGNATURE.length + Integer.BYTES;
    private static final int LARGEST_MEGABYTES = 256;

    private SnapshotFile() {}

    /** What {@code file} is to hold. */
    public static byte[] encode(SavedMachine snapshot, Path file) {
        byte[] contents = State.save(Contents.of(snapshot));
        if (contents.length > LARGEST_MEGABYTES << 20) {
            throw BadInputException.about(
                    file, "cannot be written: the machine holds over " + LARGEST_MEGABYTES + " MB");
        }
        try (InputStream deflating = new DeflaterInputStream(new ByteArrayInputStream(contents))) {
            byte[] packed = deflating.readAllBytes();
            ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + packed.length + Integer.BYTES);
            out.put(SIGNATURE).putInt(VERSION).put(packed);
            out.putInt(checksum(out.array(), out.position()));
            return out.array();
        } catch (IOException e) {
            throw BadInputException.unwritable(file, e);
        }
    }

    /** {@code tos} must be the ROM that the machine had; null stands for the built-in system. */
    public static SavedMachine read(Path file, @Nullable TosImage tos) {
        try {
            return parse(file, UserFiles.read(file, LARGEST_MEGABYTES, "a snapshot"), tos);
        } catch (IOException | IllegalArgumentException | DateTimeException | OutOfMemoryError e) {
            throw refusal(file, e);
        }
    }

    static BadInputException refusal(Path file, Throwable cause) {
        LOG.debug("{} is refused", file, cause);
        if (cause instanceof OutOfMemoryError) {
            return BadInputException.about(file, "the snapshot is damaged, or too large for Java's memory");
        }
        String detail = cause instanceof IllegalArgumentException ? " (" + cause.getMessage() + ")" : "";
        return BadInputException.about(file, "damaged, or " + OTHER_BUILD + detail);
    }

    private static SavedMachine parse(Path file, byte[] bytes, @Nullable TosImage tos) throws IOException {
        int version = checkedVersion(file, bytes);
        LOG.debug("reading {}, of version {}", file, version);
        Contents contents = new Contents();
        byte[] unpacked = unpack(file, bytes);
        State.restore(contents, version == 1 ? Version1.convert(unpacked) : unpacked);
        String objection = contents.objectionTo(tos);
        if (objection != null) {
            throw BadInputException.about(file, objection);
        }
        return contents.toSnapshot(tos, file);
    }

    /** It is measured first, so that one that is too large takes no memory. */
    private static byte[] unpack(Path file, byte[] bytes) throws IOException {
        long size;
        try (InputStream in = inflating(bytes)) {
            size = in.skip((LARGEST_MEGABYTES << 20) + 1);
        }
        if (size > LARGEST_MEGABYTES << 20) {
            throw BadInputException.about(
                    file, "unpacks to over " + LARGEST_MEGABYTES + " MB, too large for a snapshot");
        }
        byte[] contents = new byte[(int) size];
        try (DataInputStream in = new DataInputStream(inflating(bytes))) {
            in.readFully(contents);
        }
        return contents;
    }

    private static InputStream inflating(byte[] bytes) {
        return new InflaterInputStream(
                new ByteArrayInputStream(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES - Integer.BYTES));
    }

    /** Whether it is meant to be one, sound or not. A pipe cannot be looked into and then read. */
    public static boolean isSnapshot(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE);
        } catch (IOException reportedWhenRead) {
            return false;
        }
    }

    /** Also true of a file that ends within it. */
    private static boolean hasSignature(byte[] start) {
        int length = Math.min(start.length, SIGNATURE.length);
        return length > 0 && Arrays.equals(start, 0, length, SIGNATURE, 0, length);
    }

    private static int checkedVersion(Path file, byte[] bytes) {
        if (!hasSignature(bytes)) {
            throw BadInputException.about(file, "not a Facet snapshot");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (end < HEADER_BYTES || in.getInt(end) != checksum(bytes, end)) {
            throw BadInputException.about(file, "the snapshot is damaged or cut short: its checksum is wrong");
        }
        int version = in.getInt(SIGNATURE.length);
        if (version < 1 || version > VERSION) {
            throw BadInputException.about(
                    file,
                    "a snapshot of version " + Integer.toUnsignedString(version)
                            + ", which needs a newer Facet; this one reads up to version " + VERSION);
        }
        return version;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
