package facet.disk.folder;

import facet.disk.Volume;
import facet.disk.hostfolder.Hidden;
import facet.disk.hostfolder.HostVolume;
import java.io.IOException;
import java.nio.file.Path;

/** A host folder as a drive. It is read as it is asked for, and changes stay in memory. */
public abstract sealed class FolderVolume implements Volume permits HostVolume {
    /** There is no other subclass. */
    protected FolderVolume() {}

    public static FolderVolume of(Path folder) throws IOException {
        return HostVolume.on(folder, Hidden.NOTHING);
    }

    @Override
    public abstract Space space();
}
