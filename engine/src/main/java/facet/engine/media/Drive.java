package facet.engine.media;

import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import java.util.List;

/** A floppy disk or a folder under its drive letter. */
interface Drive {
    /** How far a search for a name goes: a folder may be the whole of someone's home. */
    int SEARCHED_FOLDERS = 256;

    char letter();

    Volume volume();

    /** What to call it in a message. */
    String name();

    /** As in {@code A:\AUTO\X.PRG}. */
    default String gemdosPath(DosPath path) {
        return letter() + ":" + path;
    }

    /** The files that a search finds, those of the root first. */
    default List<DosPath> files() {
        try {
            return volume().files(SEARCHED_FOLDERS);
        } catch (VolumeException e) {
            // A game's disk need not have a file system.
            return List.of();
        }
    }
}
