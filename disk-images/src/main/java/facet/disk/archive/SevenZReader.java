package facet.disk.archive;

import java.io.IOException;
import java.util.Objects;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** 7z archives. The library checks their checksums. */
final class SevenZReader {
    /** A dictionary as large as all that may be unpacked, and the decoder's own tables. */
    private static final int MEMORY_KILOBYTES = (Unpacker.MAX_UNPACKED_MEGABYTES + 2) << 10;

    private SevenZReader() {}

    static void read(byte[] archive, Unpacker unpacker) throws IOException {
        try (SevenZFile file = SevenZFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .setMaxMemoryLimitKiB(MEMORY_KILOBYTES)
                .get()) {
            long claimed = 0;
            for (SevenZArchiveEntry entry : file.getEntries()) {
                claimed += entry.getSize();
                unpacker.admit(claimed);
            }
            for (SevenZArchiveEntry entry : file.getEntries()) {
                if (!entry.isDirectory() && !entry.isAntiItem()) {
                    String name = Objects.requireNonNullElse(entry.getName(), "file");
                    unpacker.add(name, entry.hasStream() ? unpacker.contents(file.getInputStream(entry)) : new byte[0]);
                }
            }
        } catch (PasswordRequiredException e) {
            throw new ArchiveException("the 7z archive needs a password; unpack it first");
        } catch (MemoryLimitException e) {
            throw new ArchiveException("the 7z archive needs too much memory; unpack it first");
        }
    }
}
