package facet.automation.media;

import facet.disk.DosPath;
import facet.disk.VolumeException;
import facet.disk.folder.FolderVolume;
import facet.disk.folder.SaveFailure;
import facet.disk.image.MediumFile;
import facet.host.HostFiles;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A host folder as a drive, or files that have none, such as an archive's. */
final class FolderDrive implements Drive {
    private static final Logger LOG = LoggerFactory.getLogger(FolderDrive.class);

    /** How the volume stands to its source. */
    enum Kind {
        FOLDER,
        /** It reads the folder, but may hold older contents, and so never writes to it. */
        RESTORED_FOLDER,
        UNPACKED
    }

    private final char letter;
    private final FolderVolume volume;
    private final Path source;
    private final Kind kind;
    private final Set<SaveFailure> reported = new HashSet<>();

    /** What the files that have no place of their own held when they were last copied, or first seen. */
    private final Map<DosPath, byte[]> copied = new HashMap<>();

    private @Nullable Path copy;
    private long savedCount;

    FolderDrive(char letter, FolderVolume volume, Path source, Kind kind) {
        this.letter = letter;
        this.volume = volume;
        this.source = source;
        this.kind = kind;
        savedCount = volume.changeCount();
    }

    @Override
    public char letter() {
        return letter;
    }

    @Override
    public FolderVolume volume() {
        return volume;
    }

    @Override
    public String name() {
        return source.toString().isEmpty() ? "." : source.toString();
    }

    Path source() {
        return source;
    }

    Kind kind() {
        return kind;
    }

    /** An archive's copy is whole. A folder's holds only the files that the folder itself has refused. */
    void writeBack(Copies copies) {
        if (volume.changeCount() == savedCount) {
            return;
        }
        LOG.debug("saving the changes to drive {}, {}", letter, name());
        for (SaveFailure failure : kind == Kind.FOLDER ? volume.save() : List.<SaveFailure>of()) {
            if (reported.add(failure)) {
                copies.notices().accept(failure.file() + ": " + failure.problem());
            }
        }
        if (!volume.unsavedFiles().isEmpty()) {
            writeCopy(copies);
        }
        savedCount = volume.changeCount();
    }

    private void writeCopy(Copies copies) {
        String why =
                switch (kind) {
                    case FOLDER -> name() + " has not taken every change";
                    case RESTORED_FOLDER -> "a snapshot leaves " + name() + " as it is";
                    case UNPACKED -> name() + " is left as it is";
                };
        try {
            if (copy != null) {
                copyFiles(copy);
                return;
            }
        } catch (IOException e) {
            why = copy + ": cannot be written: " + HostFiles.cause(e);
        }
        String name = HostNames.safe(UserFiles.stemOf(UserFiles.real(source)) + "-copy");
        copy = copies.write(
                name(), kind == Kind.UNPACKED ? UserFiles.folderOf(MediumFile.fileOn(source)) : null, folder -> {
                    copied.clear();
                    return copyFiles(Files.createDirectory(HostNames.unused(folder, name)));
                });
        copies.notices().accept(why + "; the files of drive " + letter + " are saved in " + copy);
    }

    private Path copyFiles(Path folder) throws IOException {
        for (DosPath file : volume.unsavedFiles()) {
            byte[] contents = contentsOf(file);
            if (!Arrays.equals(contents, copied.get(file))) {
                Path target = HostNames.below(folder, file.names());
                Files.createDirectories(UserFiles.folderOf(target));
                HostFiles.replace(target, contents);
                copied.put(file, contents);
            }
        }
        return folder;
    }

    private byte[] contentsOf(DosPath file) throws IOException {
        try {
            return volume.read(file);
        } catch (VolumeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
