package facet.engine.media;

import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.filesystem.FatVolume;

/** A floppy disk in drive A or B. */
record Disk(char letter, FloppyDisk sectors, String name) implements Drive {
    /** The same drive and name, with other contents. */
    Disk holding(FloppyDisk other) {
        return new Disk(letter, other, name);
    }

    @Override
    public Volume volume() {
        return FatVolume.on(sectors);
    }
}
