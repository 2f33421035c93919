package facet.host;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** Enough of a file to tell later that someone else has changed it. */
public record FileStamp(long size, FileTime modified) {
    public static FileStamp of(BasicFileAttributes file) {
        return new FileStamp(file.size(), file.lastModifiedTime());
    }
}
