package facet.disk.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Zip archives, those of the time too: shrunk or imploded, and with names in the ST's or the PC's letters. */
final class ZipReader {
    private ZipReader() {}

    /** Nothing needs closing, and a hard disk's image is read later. */
    static void read(byte[] archive, Unpacker unpacker) throws IOException {
        ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .setCharset(StandardCharsets.ISO_8859_1)
                .setIgnoreLocalFileHeader(true)
                .get();
        List<ZipArchiveEntry> files = new ArrayList<>();
        long claimed = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            boolean isHardDisk = unpacker.addIfHardDisk(nameOf(entry), entry.getSize(), () -> open(zip, entry));
            claimed += isHardDisk ? 0 : entry.getSize();
            unpacker.admit(claimed);
            if (!isHardDisk && !entry.isDirectory() && !entry.isUnixSymlink()) {
                files.add(entry);
            }
        }
        for (ZipArchiveEntry entry : files) {
            try (InputStream in = open(zip, entry)) {
                unpacker.add(nameOf(entry), unpacker.contents(in));
            }
        }
    }

    /** The stream checks the checksum at its end. */
    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new ArchiveException("the zip archive needs a password; unpack it first");
        }
        if (!zip.canReadEntryData(entry) || entry.getMethod() > ZipMethod.BZIP2.getCode()) {
            throw new ArchiveException(
                    "the zip archive uses packing method " + entry.getMethod() + "; unpack it first");
        }
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read() throws IOException {
                return checked(super.read());
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return checked(super.read(bytes, offset, length));
            }

            private int checked(int result) throws ArchiveException {
                if (result < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ArchiveException("a damaged zip archive: the checksum of " + nameOf(entry) + " is wrong");
                }
                return result;
            }
        };
    }

    private static String nameOf(ZipArchiveEntry entry) {
        return Member.nameOf(entry.getRawName());
    }
}
