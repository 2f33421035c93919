package facet.soak;

import static java.nio.charset.StandardCharsets.US_ASCII;

import facet.automation.AtariSt;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.filesystem.FatVolume;
import facet.reversi.BundledDisk;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two floppies and a host folder in a temporary folder. The user wrecks them, so they can be renewed. */
final class Drives {
    private final Path home;
    private final Path driveC;
    private final Map<String, byte[]> documents = new TreeMap<>();
    private final Map<String, byte[]> accessories = new TreeMap<>();
    private int generation;
    private Set<Path> seenOnC;

    Drives(Path home, List<DeskAccessory> six) throws Exception {
        this.home = home;
        driveC = Files.createDirectories(home.resolve("c"));
        six.forEach(accessory -> accessories.put(accessory.name() + ".ACC", accessory.code()));
        for (int i = 0; i < 20; i++) {
            documents.put(
                    "NOTE" + i + ".TXT", "A line\tof text.\r\n".repeat(3 * i).getBytes(US_ASCII));
        }
        documents.put("CHILD.TTP", Guest.bytes("CHILD.PRG"));
        documents.put("DIALOGS.PRG", Guest.bytes("DIALOGS.PRG"));
        stock();
    }

    MachineOptions options() {
        return MachineOptions.NONE
                .withMedia(List.of(image('A'), image('B'), driveC))
                .with(MachineOption.WRITE);
    }

    /** The guest must be at rest. */
    void renew(AtariSt st) throws Exception {
        // Ejecting takes long enough for the last changes to drive C to be written too.
        for (char drive : "AB".toCharArray()) {
            st.eject(drive);
            Files.delete(image(drive));
        }
        generation++;
        stock();
        st.insert('A', image('A'));
        st.insert('B', image('B'));
    }

    /** Counts what the guest has done to drive C since the last look, as the host sees it. */
    void countChanges(Tally tally) throws IOException {
        Set<Path> now = onC();
        now.stream()
                .filter(path -> !seenOnC.contains(path))
                .forEach(path -> tally.count("files", Files.isDirectory(path) ? "folder made" : "file made"));
        seenOnC.stream().filter(path -> !now.contains(path)).forEach(path -> tally.count("files", "removed"));
        seenOnC = now;
    }

    private void stock() throws Exception {
        writeImage('A', accessories);
        writeImage('B', documents);
        for (Path path : onC().stream().sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(path);
        }
        Path inner = driveC.resolve("inner");
        Files.createDirectories(inner.resolve("deep"));
        for (Map.Entry<String, byte[]> document : documents.entrySet()) {
            Path folder = document.getKey().contains("1") ? inner : driveC;
            Files.write(folder.resolve(document.getKey().replace("NOTE", "note ")), document.getValue());
        }
        seenOnC = onC();
    }

    private void writeImage(char drive, Map<String, byte[]> files) throws Exception {
        FloppyDisk disk = BundledDisk.create();
        Volume volume = FatVolume.on(disk);
        volume.delete(DosPath.parse("REVERSI.ACC"));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            volume.create(DosPath.parse(file.getKey()), 0, new DosTimestamp(0, 0));
            volume.write(DosPath.parse(file.getKey()), 0, file.getValue());
        }
        Files.write(image(drive), disk.bytes());
    }

    private Path image(char drive) {
        return home.resolve(drive + "-" + generation + ".st");
    }

    private Set<Path> onC() throws IOException {
        try (Stream<Path> paths = Files.walk(driveC)) {
            return paths.skip(1).collect(Collectors.toSet());
        }
    }
}
