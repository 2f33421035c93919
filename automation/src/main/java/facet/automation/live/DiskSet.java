package facet.automation.live;

import facet.engine.files.UserFiles;
import facet.engine.media.Media;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The disks of a title, and which of them a machine's drives hold. */
record DiskSet(List<Path> disks, Media media) {
    /** The one after drive A's, going round; the first if that is none of them. */
    int next() {
        return (indexIn('A') + 1) % disks.size();
    }

    /** Or -1. A snapshot knows only the name of a disk's image. */
    int indexIn(char drive) {
        return media.imageIn(drive)
                .map(image -> IntStream.range(0, disks.size())
                        .filter(index -> image.startsWith(disks.get(index))
                                || (image.getParent() == null
                                        && UserFiles.stemOf(image).equals(UserFiles.stemOf(disks.get(index)))))
                        .findFirst()
                        .orElse(-1))
                .orElse(-1);
    }
}
