package facet.disk.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Zip archives, those of the time too: shrunk or imploded, and with names in the ST's or the PC's letters. */
final class ZipReader {
    private ZipReader() {}

    static void read(byte[] archive, Unpacker unpacker) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .setCharset(StandardCharsets.ISO_8859_1)
                .setIgnoreLocalFileHeader(true)
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            long claimed = 0;
            for (ZipArchiveEntry entry : entries) {
                claimed += entry.getSize();
                unpacker.admit(claimed);
            }
            for (ZipArchiveEntry entry : entries) {
                if (!entry.isDirectory() && !entry.isUnixSymlink()) {
                    unpacker.add(nameOf(entry), contentsOf(zip, entry, unpacker));
                }
            }
        }
    }

    private static byte[] contentsOf(ZipFile zip, ZipArchiveEntry entry, Unpacker unpacker) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new ArchiveException("the zip archive needs a password; unpack it first");
        }
        if (!zip.canReadEntryData(entry) || entry.getMethod() > ZipMethod.BZIP2.getCode()) {
            throw new ArchiveException(
                    "the zip archive uses packing method " + entry.getMethod() + "; unpack it first");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] contents = unpacker.contents(in);
            CRC32 checksum = new CRC32();
            checksum.update(contents);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ArchiveException("a damaged zip archive: the checksum of " + nameOf(entry) + " is wrong");
            }
            return contents;
        }
    }

    private static String nameOf(ZipArchiveEntry entry) {
        return Member.nameOf(entry.getRawName());
    }
}
