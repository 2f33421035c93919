package facet.tests.disks;

import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.hardware.Board;
import facet.tests.LoadedMedia;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Media in a board that never runs: the test itself plays the guest. */
abstract class MediaFixture {
    final List<String> notices = new ArrayList<>();
    final Map<Character, Volume> mounted = new HashMap<>();
    Board board;

    @TempDir
    Path folder;

    @TempDir
    Path data;

    LoadedMedia open(Path medium) {
        return open(MachineOptions.NONE.withMedium(medium));
    }

    LoadedMedia open(MachineOptions options) {
        return open(options, MediaUse.TEST);
    }

    LoadedMedia open(MachineOptions options, MediaUse use) {
        return wire(LoadedMedia.of(options, use, null, new RunFiles(data), notices::add));
    }

    LoadedMedia wire(LoadedMedia media) {
        board = Samples.idleBoard();
        media.drives().insert(board);
        media.drives().mount(mounted::put);
        return media;
    }

    Path file(String name, byte[] contents) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), contents);
    }

    static List<String> filesIn(FloppyDisk disk) throws VolumeException {
        return FatVolume.on(disk).files().stream().map(DosPath::toString).toList();
    }
}
