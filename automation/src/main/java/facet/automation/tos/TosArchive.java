package facet.automation.tos;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A zip archive that may hold a TOS image, under any name and in any folder. */
public final class TosArchive {
    private static final byte[] ZIP_START = {'P', 'K', 3, 4};

    /** More than any Atari's ROM, so that a larger one is still refused by its size. */
    private static final int LARGEST_IMAGE = 2 << 20;

    private final Map<String, byte[]> images = new TreeMap<>();

    public TosArchive(byte[] file) throws BadRomException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .setCharset(StandardCharsets.ISO_8859_1)
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                if (entry.getSize() >= TosImage.HEADER_BYTES && entry.getSize() <= LARGEST_IMAGE) {
                    read(zip, entry);
                }
            }
        } catch (IOException e) {
            throw new BadRomException("a zip archive that cannot be read: it is damaged or cut short");
        }
    }

    public static boolean isZip(byte[] start) {
        return Arrays.equals(ZIP_START, Arrays.copyOf(start, ZIP_START.length));
    }

    public boolean hasImage() {
        return !images.isEmpty();
    }

    /** Its one image. */
    public TosImage image() throws BadRomException {
        if (images.size() != 1) {
            throw new BadRomException(
                    images.isEmpty()
                            ? "a zip archive with no TOS image in it"
                            : "a zip archive with several TOS images; unpack one of "
                                    + String.join(", ", images.keySet()));
        }
        return TosImage.of(images.values().iterator().next());
    }

    private void read(ZipFile zip, ZipArchiveEntry entry) throws IOException, BadRomException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] contents = in.readNBytes(LARGEST_IMAGE);
            if (!TosImage.hasRomHeader(contents)) {
                return;
            }
            CRC32 checksum = new CRC32();
            checksum.update(contents);
            if (checksum.getValue() != entry.getCrc()) {
                throw new BadRomException("a damaged zip archive: the checksum of " + entry.getName() + " is wrong");
            }
            images.put(entry.getName(), contents);
        }
    }
}
