package facet.disk.archive;

import facet.text.AtariCharset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file out of an archive.
 *
 * @param names those of its folders and then its own; none is empty, {@code .} or {@code ..}
 * @param hardDisk not null for a hard disk's image, which stays packed; {@code contents} is then only its start
 */
@SuppressWarnings("ArrayRecordComponent")
public record Member(
        List<String> names, byte[] contents, @Nullable Source hardDisk) {
    /** Gives a file's bytes from the start. */
    public interface Source {
        InputStream open() throws IOException;
    }

    public Member(List<String> names, byte[] contents) {
        this(names, contents, null);
    }

    public String path() {
        return String.join("/", names);
    }

    public String name() {
        return names.get(names.size() - 1);
    }

    /** Many tools write UTF-8 without saying so. */
    static String nameOf(byte[] raw) {
        String unicode = new String(raw, StandardCharsets.UTF_8);
        return Arrays.equals(unicode.getBytes(StandardCharsets.UTF_8), raw) ? unicode : AtariCharset.decode(raw);
    }
}
