package facet.disk.hostfolder;

import static facet.disk.Disks.NOON;
import static facet.disk.Disks.anyPath;
import static facet.disk.Disks.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.Geometry;
import facet.disk.Listing;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.host.Backups;
import facet.host.HostNames;
import facet.tests.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostVolumeTest {
    @TempDir
    Path outside;

    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(outside.resolve("drive"));
    }

    @Test
    void longLowerCaseAccentedAndCollidingNamesGetUniqueShortOnes() throws Exception {
        host("longname two.text", "longname one.text", "longname.tex", "cafe\u0301.c", "łódź.tar.gz", "日本.txt", ".git");
        Files.createDirectory(folder.resolve("programming"));
        Volume volume = HostVolume.on(folder, Hidden.NOTHING);
        assertThat(names(volume))
                .containsExactly(
                        "CAFé.C", "LONGNAME.TEX", "LONGNA~1.TEX", "LONGNA~2.TEX", "PROGRAMM", "__.TXT", "_óDZ_TAR.GZ");
        assertThat(text(volume, "LONGNAME.TEX")).isEqualTo("longname.tex");
        assertThat(text(volume, "LONGNA~1.TEX")).isEqualTo("longname one.text");
        assertThat(volume.list(DosPath.parse("programming"))).allMatch(DirectoryEntry::isDots);
    }

    @Test
    void namesStayWhileTheHostRenamesAndAdds() throws Exception {
        host("chapter one.txt", "chapter ones.txt", "chapter only.txt");
        Volume volume = HostVolume.on(folder, Hidden.NOTHING);
        assertThat(names(volume)).containsExactly("CHAPTER_.TXT", "CHAPTE~1.TXT", "CHAPTE~2.TXT");
        Files.move(folder.resolve("chapter ones.txt"), folder.resolve("end.txt"));
        assertThat(names(volume)).containsExactly("CHAPTER_.TXT", "CHAPTE~2.TXT", "END.TXT");
        host("chapter a.txt");
        assertThat(text(volume, "CHAPTER_.TXT")).isEqualTo("chapter one.txt");
        assertThat(text(volume, "CHAPTE~2.TXT")).isEqualTo("chapter only.txt");
    }

    @Test
    void everyWayOfSavingKeepsTheHostName() throws Exception {
        host("first letter.txt", "second letter.txt", "third letter.txt", "fourth letter.txt");
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        volume.read(path("FIRST_LE.TXT"));
        put(volume, "FIRST_LE.TXT", "1".getBytes());
        volume.delete(path("SECOND_L.TXT"));
        put(volume, "SECOND_L.TXT", "2".getBytes());
        put(volume, "TEMP", "3".getBytes());
        volume.delete(path("THIRD_LE.TXT"));
        assertThat(volume.save(Backups.usual(), true)).isEmpty();
        volume.rename(path("TEMP"), path("THIRD_LE.TXT"));
        volume.rename(path("FOURTH_L.TXT"), path("FOURTH_L.BAK"));
        put(volume, "FOURTH_L.TXT", "4".getBytes());
        assertThat(volume.save(Backups.usual(), true)).isEmpty();
        assertThat(onHost(folder))
                .isEqualTo(Map.of(
                        "first letter.txt", "1",
                        "second letter.txt", "2",
                        "third letter.txt", "3",
                        "fourth letter.txt", "4",
                        "FOURTH_L.BAK", "fourth letter.txt"));
    }

    @Test
    void nothingLeadsOutside() throws Exception {
        Files.writeString(outside.resolve("private"), "mine");
        host("inner");
        Files.createSymbolicLink(folder.resolve("FILE"), outside.resolve("private"));
        Files.createSymbolicLink(folder.resolve("UP"), outside);
        Files.createSymbolicLink(folder.resolve("DANGLING"), outside.resolve("new"));
        Files.createSymbolicLink(folder.resolve("SELF"), folder);
        Files.createSymbolicLink(folder.resolve("LINK"), folder.resolve("inner"));
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        assertThat(names(volume)).containsExactly("INNER", "LINK");
        assertThat(volume.find(path("..\\PRIVATE"))).isEmpty();

        volume.write(path("LINK"), 0, "x".getBytes());
        Files.delete(folder.resolve("LINK"));
        Files.createSymbolicLink(folder.resolve("LINK"), outside.resolve("private"));
        for (String name : List.of("FILE", "DANGLING", "/X", "UP/Y", "..\\Z")) {
            put(volume, name, "guest".getBytes());
        }
        assertThat(volume.save(Backups.usual(), true))
                .singleElement()
                .asString()
                .contains("LINK", "leads out");
        assertThat(outside.toFile().list()).containsExactlyInAnyOrder("drive", "private");
        assertThat(outside.resolve("private")).hasContent("mine");
        assertThat(onHost(folder)).containsKeys("%46ILE", "%44ANGLING", "%2FX", "UP%2FY", "Z");
    }

    @Test
    void aFileThatTheHostHasChangedMeanwhileIsLeftAndNothingIsDeleted() throws Exception {
        host("A", "B");
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        put(volume, "A", "guest".getBytes());
        volume.delete(path("B"));
        Files.writeString(folder.resolve("A"), "the host's edit");
        assertThat(volume.save(Backups.usual(), true))
                .singleElement()
                .asString()
                .contains("another program");
        assertThat(onHost(folder)).isEqualTo(Map.of("A", "the host's edit", "B", "B"));
        assertThat(volume.unsavedFiles()).containsExactly(path("A"));
    }

    @Test
    void aFileThatIsMovedOntoItselfByALinkIsKept() throws Exception {
        Path real = Files.createDirectory(folder.resolve("REAL"));
        Files.createSymbolicLink(folder.resolve("LINK"), real);
        Files.setLastModifiedTime(
                Files.writeString(real.resolve("A"), "mine"), FileTime.from(Instant.parse("1986-10-01T12:00:00Z")));
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        volume.showHostDates(new HostDates(ZoneOffset.UTC, LocalDateTime.of(2026, 1, 1, 0, 0)));
        put(volume, "LINK\\A", volume.read(path("REAL\\A")));
        volume.delete(path("REAL\\A"));
        assertThat(volume.save(Backups.usual(), true))
                .singleElement()
                .asString()
                .contains("cannot be deleted");
        assertThat(real.resolve("A")).hasContent("mine");
    }

    @Test
    void whatTheHostWritesAfterTheGuestsDeletionIsKept() throws Exception {
        host("A", "B");
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        volume.delete(path("A"));
        Files.writeString(folder.resolve("A"), "edited");
        assertThat(volume.save(Backups.usual(), true)).hasSize(1);
        volume.delete(path("B"));
        put(volume, "B", "guest".getBytes());
        Files.writeString(folder.resolve("B"), "edited");
        assertThat(volume.save(Backups.usual(), true)).hasSize(1);
        assertThat(onHost(folder)).isEqualTo(Map.of("A", "edited", "B", "edited"));
    }

    @Test
    void namesThatReadTheSameAreAllListed() throws Exception {
        host("caf\u00e9", "cafe\u0301");
        assertThat(names(HostVolume.on(folder, Hidden.NOTHING)))
                .hasSameSizeAs(folder.toFile().list());
    }

    @Test
    void datesAreFixedUnlessTheHostsAreAskedFor() throws Exception {
        host("A");
        Files.setLastModifiedTime(folder.resolve("A"), FileTime.from(Instant.parse("1986-10-01T12:00:00Z")));
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        assertThat(volume.find(path("A")).orElseThrow().timestamp()).isEqualTo(new DosTimestamp(0x0C21, 0));
        volume.showHostDates(new HostDates(ZoneOffset.UTC, LocalDateTime.of(2026, 1, 1, 0, 0)));
        assertThat(volume.find(path("A")).orElseThrow().timestamp()).isEqualTo(NOON);
        put(volume, "COPY", new byte[1]);
        volume.save(Backups.usual(), true);
        assertThat(Files.getLastModifiedTime(folder.resolve("COPY"))).hasToString("1986-10-01T12:00:00Z");
    }

    @Test
    void memoryIsBoundedAsADiskIs() throws Exception {
        host("OLD");
        Volume volume = HostVolume.on(folder, Hidden.NOTHING);
        volume.create(path("BIG"), 0, NOON);
        assertThat(volume.write(path("BIG"), 0, new byte[HostVolume.CAPACITY + 1]))
                .isEqualTo(HostVolume.CAPACITY);
        assertThatThrownBy(() -> volume.create(path("MORE"), 0, NOON)).hasMessageContaining("full");
        assertThat(volume.roomFor(path("OLD"))).isZero();
        assertThat(volume.roomFor(path("BIG"))).isEqualTo(HostVolume.CAPACITY);
    }

    /** FAT12 is the model. At random moments the volume is saved, or moved through a snapshot into a fresh one. */
    @Test
    void behavesAsAFloppyDoesAndTheHostEndsUpAlike() throws Exception {
        for (int seed = 0; seed < TestRun.rounds(6, 200); seed++) {
            Random random = new Random(seed);
            Path root = Files.createDirectory(folder.resolve("run" + seed));
            Volume model = FatVolume.on(Fat12Volume.format(Geometry.SINGLE_SIDED));
            HostVolume volume = HostVolume.on(root, Hidden.NOTHING);
            for (int i = 0; i < 150; i++) {
                long step = random.nextLong();
                assertThat(act(volume, step)).as("seed %d, step %d", seed, i).isEqualTo(act(model, step));
                assertBrowsingAgreesWithTheList(volume, DosPath.ROOT);
                if (random.nextInt(20) == 0) {
                    Map<String, String> before = onHost(root);
                    HostVolume fresh = HostVolume.on(root, Hidden.NOTHING);
                    fresh.restore(volume.changes());
                    assertThat(contents(fresh)).isEqualTo(contents(model));
                    assertThat(fresh.files()).isEqualTo(volume.files());
                    assertThat(fresh.space()).isEqualTo(volume.space());
                    assertThat(onHost(root)).isEqualTo(before);
                }
                if (random.nextInt(25) == 0) {
                    assertThat(volume.save(Backups.usual(), true))
                            .as("seed %d, step %d", seed, i)
                            .isEmpty();
                    assertThat(onHost(root)).as("seed %d, step %d", seed, i).isEqualTo(contents(model));
                }
            }
            assertThat(contents(volume)).isEqualTo(contents(model));
        }
    }

    @Test
    void browsingFindsWhatAScanOfTheListFinds() throws Exception {
        Files.createDirectory(folder.resolve("sub"));
        // "AO" and "B0" have one hash.
        host("sub/B0", "sub/AO", "sub/C", "sub/D");
        Volume volume = HostVolume.on(folder, Hidden.NOTHING);
        assertBrowsingAgreesWithTheList(volume, path("SUB"));
        volume.delete(path("SUB\\AO"));
        volume.rename(path("SUB\\C"), path("SUB\\Z"));
        put(volume, "SUB\\AO", new byte[1]);
        assertThat(volume.list(path("SUB")))
                .extracting(DirectoryEntry::name)
                .containsExactly(".", "..", "B0", "Z", "D", "AO");
        assertBrowsingAgreesWithTheList(volume, path("SUB"));
    }

    @Test
    void aFolderThatTurnsIntoALinkToTheOutsideShowsNothingOfIt() throws Exception {
        Files.createDirectory(folder.resolve("SUB"));
        host("SUB/A");
        Files.writeString(outside.resolve("A"), "private");
        Volume volume = HostVolume.on(folder, Hidden.NOTHING);
        put(volume, "SUB\\NEW", new byte[1]);
        Files.move(folder.resolve("SUB"), outside.resolve("gone"));
        Files.createSymbolicLink(folder.resolve("SUB"), outside);
        assertThat(volume.find(path("SUB\\A"))).isEmpty();
    }

    private static void assertBrowsingAgreesWithTheList(Volume volume, DosPath path) throws VolumeException {
        Listing scanned = Listing.of(volume.list(path));
        Listing browsed = volume.browse(path);
        for (String name : List.of(".", "..", "A", "b.x", "C", "AO", "B0", "Z", "*", "?.*")) {
            assertThat(browsed.placesOf(name.hashCode()).toArray())
                    .isEqualTo(scanned.placesOf(name.hashCode()).toArray());
            for (int from = 0; from <= scanned.size(); from++) {
                assertThat(browsed.nextMatch(name, from)).isEqualTo(scanned.nextMatch(name, from));
            }
        }
    }

    private static String act(Volume volume, long seed) {
        Random random = new Random(seed);
        DosPath path = anyPath(random);
        try {
            switch (random.nextInt(8)) {
                case 0 -> volume.create(path, 0, NOON);
                case 1 ->
                    volume.write(path, random.nextInt(2), Long.toString(seed).getBytes());
                case 2 -> volume.delete(path);
                case 3 -> volume.makeFolder(path, NOON);
                case 4 -> volume.removeFolder(path);
                default -> volume.rename(path, anyPath(random));
            }
            return "done";
        } catch (VolumeException e) {
            return "error " + e.reason().gemdosError();
        }
    }

    private static Map<String, String> contents(Volume volume) throws VolumeException {
        Map<String, String> files = new TreeMap<>();
        for (DosPath file : volume.files()) {
            files.put(String.join("/", file.names()), new String(volume.read(file)));
        }
        return files;
    }

    private static Map<String, String> onHost(Path root) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        }
        return files;
    }

    /** Each file holds its own name. */
    private void host(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(HostNames.in(folder, name), name);
        }
    }

    private static List<String> names(Volume volume) throws VolumeException {
        return volume.list(DosPath.ROOT).stream().map(DirectoryEntry::name).toList();
    }

    private static String text(Volume volume, String name) throws VolumeException {
        return new String(volume.read(path(name)));
    }

    private static DosPath path(String text) {
        return DosPath.parse(text);
    }
}
