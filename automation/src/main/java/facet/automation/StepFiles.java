package facet.automation;

import facet.automation.media.FileKind;
import facet.automation.media.RunFiles;
import facet.automation.media.UserFiles;
import facet.automation.screen.Picture;
import facet.automation.screen.PngWriter;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes the files that steps ask for, each only where the run's other files allow it. */
record StepFiles(RunFiles files) {
    void save(Picture picture, Path file) {
        files.writesReplaceable(file, FileKind.PICTURE);
        UserFiles.write(file, PngWriter.encode(picture));
    }

    void save(String description, Path file) {
        files.writesReplaceable(file, FileKind.OTHER);
        UserFiles.write(file, description.getBytes(StandardCharsets.UTF_8));
    }

    void save(Snapshot snapshot, Path file) {
        files.writesReplaceable(file, FileKind.SNAPSHOT);
        SnapshotFile.write(snapshot, file);
    }
}
