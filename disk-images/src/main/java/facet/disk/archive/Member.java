package facet.disk.archive;

import facet.text.AtariCharset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * A file out of an archive.
 *
 * @param names those of its folders and then its own; none is empty, {@code .} or {@code ..}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Member(List<String> names, byte[] contents) {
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
