package facet.tests.disks;

import facet.automation.media.Media;
import facet.automation.media.MediaUse;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.hardware.Board;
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

    Media open(Path medium) {
        return open(MachineOptions.NONE.withMedium(medium));
    }

    Media open(MachineOptions options) {
        return open(options, MediaUse.TEST);
    }

    Media open(MachineOptions options, MediaUse use) {
        return wire(new Media(RomFiles.liftFromMedia(options), use, null, new RunFiles(data), notices::add));
    }

    Media wire(Media media) {
        board = Samples.idleBoard();
        media.insert(board);
        media.mount(mounted::put);
        return media;
    }

    Path file(String name, byte[] contents) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), contents);
    }

    static List<String> filesIn(FloppyDisk disk) throws VolumeException {
        return Fat12Volume.open(disk).files().stream().map(DosPath::toString).toList();
    }
}
