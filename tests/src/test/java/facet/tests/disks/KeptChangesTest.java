package facet.tests.disks;

import static facet.automation.options.MachineOption.SAVE_DISK;
import static facet.automation.options.MachineOption.WRITE;
import static facet.automation.options.MachineOptions.NONE;
import static facet.disk.hostfolder.HostVolume.UNDATED;
import static facet.tests.disks.Samples.PROGRAM;
import static facet.tests.disks.Samples.SMALL;
import static facet.tests.disks.Samples.disk;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.engine.media.GuestChanges;
import facet.engine.media.GuestChanges.Kept;
import facet.engine.media.MediaUse;
import facet.host.BackupStore;
import facet.tests.Checkout;
import facet.tests.LoadedMedia;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the window the user's media stay as they are, and the guest's changes come back from the data folder. */
class KeptChangesTest extends MediaFixture {
    private static final byte[] DATA = {1, 2, 3};
    private static final DosPath SAVED = DosPath.parse("SAVED");

    @ParameterizedTest
    @ValueSource(strings = {"ST", "MSA", "DIM", "STX", "zip"})
    void aSavedGameComesBackInTheWindowButNotInAReplay(String format) throws Exception {
        byte[] contents =
                switch (format) {
                    case "STX" -> Samples.stx(disk(SMALL));
                    case "zip" -> Samples.zip(Map.of("game.st", disk(SMALL).bytes()));
                    default -> DiskFormat.valueOf(format).encode(disk(SMALL));
                };
        Path image = file("game", contents);
        saveInWindow(image);

        LoadedMedia again = window(image);

        assertThat(driveA().read(SAVED)).isEqualTo(DATA);
        assertThat(again.changes().kept()).extracting(Kept::comesBack).containsExactly(true);
        assertThat(image).hasBinaryContent(contents);
        assertThat(folder.toFile().list()).containsExactly("game");
        open(image);
        assertThat(driveA().files()).isEmpty();
    }

    @Test
    void changesFollowAMovedImageButNotACopyOrARebuiltOne() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        saveInWindow(image);

        window(Files.copy(image, folder.resolve("twin.st")));
        assertThat(driveA().files()).isEmpty();
        Path moved = Files.move(image, folder.resolve("moved.st"));
        window(Files.setLastModifiedTime(file("new.st", disk(SMALL).bytes()), FileTime.fromMillis(1000)));
        assertThat(driveA().files()).as("on another blank disk").isEmpty();
        window(moved);
        assertThat(driveA().files()).containsExactly(SAVED);
        window(Files.write(moved, disk(SMALL, "BUILT").bytes()));

        assertThat(driveA().files()).map(DosPath::name).containsExactly("BUILT");
        assertThat(notices).last().asString().contains("has changed since", "game.msa");
    }

    @Test
    void changesAreExportedWrittenAndCanBeRestored() throws Exception {
        byte[] before = disk(SMALL).bytes();
        Path image = file("game.st", before);
        saveInWindow(image);
        GuestChanges changes = window(image).changes();

        changes.export(image.toString());
        assertThat(filesIn(DiskImages.read(data.resolve("copies/game.msa")))).containsExactly("\\SAVED");
        assertThat(image).hasBinaryContent(before);
        changes.write(image.toString());

        assertThat(changes.kept()).isEmpty();
        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\SAVED");
        assertThat(BackupStore.in(data).list())
                .filteredOn(backup -> backup.original().endsWith("game.st"))
                .singleElement()
                .satisfies(backup -> assertThat(backup.copy()).hasBinaryContent(before));
        byte[] written = Files.readAllBytes(image);
        driveA().delete(SAVED);
        changes.flush();
        assertThat(image).as("it was written just the once").hasBinaryContent(written);
        window(image);
        assertThat(driveA().files()).isEmpty();
    }

    @Test
    void discardedChangesAreGoneFromTheDriveButKept() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        saveInWindow(image);
        LoadedMedia media = window(image);

        media.changes().discard(image.toString());
        media.save();

        window(image);
        assertThat(driveA().files()).isEmpty();
        assertThat(filesIn(DiskImages.read(BackupStore.in(data).list().get(0).copy())))
                .containsExactly("\\SAVED");
    }

    @Test
    void ofTwoWindowsOnOneImageTheSecondKeepsACopy() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        LoadedMedia first = window(image);
        driveA().put(SAVED, DATA, UNDATED);
        LoadedMedia second = window(image);
        driveA().put(DosPath.parse("OTHER"), DATA, UNDATED);
        first.save();
        second.save();

        window(image);

        assertThat(driveA().files()).containsExactly(SAVED);
        assertThat(filesIn(DiskImages.read(data.resolve("copies/game.msa")))).containsExactly("\\OTHER");
    }

    @Test
    void theFolderOfALooseProgramKeepsEveryKindOfChangeUntilTheUserWritesThem() throws Exception {
        Path program = file("X.PRG", PROGRAM);
        for (String name : List.of("GONE", "OLD", "EDITED")) {
            file(name, name.getBytes());
        }
        LoadedMedia media = window(program);
        driveC().delete(DosPath.parse("GONE"));
        driveC().makeFolder(DosPath.parse("SUB"), UNDATED);
        driveC().rename(DosPath.parse("OLD"), DosPath.parse("SUB\\AUX"));
        driveC().put(DosPath.parse("EDITED"), DATA, UNDATED);
        media.save();

        GuestChanges changes = window(program).changes();
        assertThat(driveC().files()).map(DosPath::toString).containsExactly("\\EDITED", "\\X.PRG", "\\SUB\\AUX");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("X.PRG", "GONE", "OLD", "EDITED");
        changes.write(changes.kept().get(0).medium());

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("X.PRG", "SUB", "EDITED");
        assertThat(folder.resolve("EDITED")).hasBinaryContent(DATA);
        assertThat(folder.resolve("SUB/%41UX")).hasContent("OLD");
        assertThat(window(program).changes().kept()).isEmpty();
    }

    @Test
    void aFileThatTheUserHasSinceEditedWinsAndTheGuestsIsNotLost() throws Exception {
        Path program = file("X.PRG", PROGRAM);
        file("SETTINGS", "old".getBytes());
        LoadedMedia media = window(program);
        driveC().put(DosPath.parse("SETTINGS"), DATA, UNDATED);
        driveC().put(SAVED, DATA, UNDATED);
        media.save();
        file("SETTINGS", "edited".getBytes());

        window(program);

        assertThat(driveC().read(DosPath.parse("SETTINGS"))).asString().isEqualTo("edited");
        assertThat(driveC().read(SAVED)).isEqualTo(DATA);
        open(data.resolve("copies").resolve(folder.getFileName() + ".zip"));
        assertThat(driveC().read(DosPath.parse("SETTINGS"))).isEqualTo(DATA);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anArchivesFilesKeepTheirChangesOnEitherSystem(boolean onRom) throws Exception {
        MachineOptions zip =
                NONE.withMedium(file("game.zip", Samples.zip(Map.of("X.PRG", PROGRAM, "SAVED", new byte[9]))));
        MachineOptions options = onRom ? zip.withTos(file("tos", Samples.rom())) : zip;
        LoadedMedia media = open(options, MediaUse.WINDOW);
        driveC().put(SAVED, DATA, new DosTimestamp(0, 0));
        media.save();

        open(options, MediaUse.WINDOW);

        assertThat(driveC().read(SAVED)).isEqualTo(DATA);
    }

    @Test
    void soDoesWhatTheUserHasSinceAddedAndTheRestFollowsARenamedFolder() throws Exception {
        Path program = file("old/X.PRG", PROGRAM);
        file("old/OUT/GONE", DATA);
        LoadedMedia media = window(program);
        driveC().delete(DosPath.parse("OUT\\GONE"));
        driveC().removeFolder(DosPath.parse("OUT"));
        driveC().makeFolder(DosPath.parse("SAVES"), UNDATED);
        driveC().put(DosPath.parse("SAVES\\ONE"), DATA, UNDATED);
        driveC().put(DosPath.parse("SAVES\\TWO"), DATA, UNDATED);
        media.save();
        file("old/OUT/NEW", DATA);
        file("old/saves/two", "mine".getBytes());

        window(Files.move(program.getParent(), folder.resolve("new")).resolve("X.PRG"));

        assertThat(driveC().files())
                .map(DosPath::toString)
                .containsExactlyInAnyOrder("\\X.PRG", "\\OUT\\NEW", "\\SAVES\\ONE", "\\SAVES\\TWO");
        assertThat(driveC().read(DosPath.parse("SAVES\\TWO"))).asString().isEqualTo("mine");
        assertThat(notices).anyMatch(line -> line.contains("OUT, saves/two"));
    }

    @Test
    void andSoWithSaveDisk() throws Exception {
        Path edited = file("drive/SAVED", new byte[9]);
        MachineOptions options = NONE.withMedium(file("drive/X.PRG", PROGRAM)).with(SAVE_DISK, "a.st", folder);
        LoadedMedia media = open(options, MediaUse.WINDOW);
        driveA().put(SAVED, DATA, new DosTimestamp(0, 0));
        media.save();
        Files.setLastModifiedTime(
                Files.writeString(edited, "mine"), FileTime.from(Instant.now().plusSeconds(1)));

        open(options, MediaUse.WINDOW);

        assertThat(driveA().find(SAVED)).isEmpty();
        assertThat(FatVolume.on(DiskImages.read(data.resolve("copies/drive-a.msa")))
                        .read(SAVED))
                .isEqualTo(DATA);
    }

    @Test
    void writeAlsoWritesTheChangesThatWereKept() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        saveInWindow(image);

        open(NONE.withMedium(image).with(WRITE), MediaUse.WINDOW).save();

        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\SAVED");
    }

    @Test
    void aNamedFolderIsWrittenAndSoIsAnImageWithWrite() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        Path named = Files.createDirectory(folder.resolve("named"));
        LoadedMedia media = window(named);
        driveC().put(SAVED, DATA, UNDATED);
        media.save();
        media = open(NONE.withMedium(image).with(WRITE), MediaUse.WINDOW);
        driveA().put(SAVED, DATA, UNDATED);
        media.save();

        assertThat(named.resolve("SAVED")).hasBinaryContent(DATA);
        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\SAVED");
        assertThat(notices).isEmpty();
    }

    @Test
    void damagedChangesAreNamedAndLeftAlone() throws Exception {
        Path image = file("game.st", disk(SMALL).bytes());
        saveInWindow(image);
        Path kept;
        try (Stream<Path> files = Files.walk(data)) {
            kept = Files.writeString(
                    files.filter(file -> file.endsWith("game.msa")).findFirst().orElseThrow(), "spoilt");
        }

        saveInWindow(image);

        assertThat(notices).anyMatch(line -> line.contains("cannot be read: " + kept));
        assertThat(kept).hasContent("spoilt");
        assertThat(data.resolve("copies/game.msa")).exists();
    }

    /** The sample is the data folder after a window had saved SAVED on a blank disk, and in an archive. */
    @Test
    void changesOfVersionOneComeBack() throws Exception {
        Path sample = Checkout.RESOURCES.resolve("changes-1");
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.skip(1).toList()) {
                Files.setLastModifiedTime(
                        Files.copy(file, data.resolve(sample.relativize(file))), FileTime.fromMillis(1000));
            }
        }

        open(NONE.withMedium(data.resolve("game.msa")).withMedium(data.resolve("files.zip")), MediaUse.WINDOW);

        assertThat(driveA().read(SAVED)).isEqualTo(DATA);
        assertThat(driveC().files()).map(DosPath::toString).containsExactly("\\RENAMED", "\\SAVED");
    }

    @Test
    void aHardDisksChangesComeBackUntilTheyAreWritten() throws Exception {
        byte[] blank = Arrays.copyOf(HexFormat.of().parseHex("00".repeat(11) + "00020401000200020030F81000"), 6 << 20);
        Path image = file("hd.img", blank);
        LoadedMedia first = window(image);
        driveC().put(SAVED, DATA, UNDATED);
        first.save();
        assertThat(image).hasBinaryContent(blank);

        LoadedMedia second = window(image);
        assertThat(driveC().read(SAVED)).isEqualTo(DATA);
        second.changes().write(image.toString());

        assertThat(window(image).changes().kept()).isEmpty();
        open(image);
        assertThat(driveC().read(SAVED)).isEqualTo(DATA);
    }

    private LoadedMedia window(Path medium) {
        return open(NONE.withMedium(medium), MediaUse.WINDOW);
    }

    private void saveInWindow(Path image) throws VolumeException {
        LoadedMedia media = window(image);
        driveA().put(SAVED, DATA, UNDATED);
        media.save();
    }

    private Volume driveA() {
        return FatVolume.on(board.drive(0).disk());
    }

    private Volume driveC() {
        return mounted.get('C');
    }
}
