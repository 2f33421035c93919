package facet.automation.options;

import java.nio.file.Path;

/** What an {@code --acc} option names. */
public sealed interface Accessory {
    /** A file of the host's. */
    record OnHost(Path file) implements Accessory {}

    /** A file on one of the disks, by its name or its path. */
    record OnDisk(String name) implements Accessory {}
}
