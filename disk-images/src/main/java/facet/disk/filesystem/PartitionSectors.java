package facet.disk.filesystem;

import java.util.Optional;

/** The part of a hard disk that one file system lies on. */
public interface PartitionSectors extends Sectors {
    /** As its boot sector now has it. */
    Optional<PartitionLayout> layout();

    /** Grows when the disk is written to in some other way than through this. */
    long foreignChanges();
}
