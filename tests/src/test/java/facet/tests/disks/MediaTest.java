package facet.tests.disks;

import static facet.automation.options.MachineOption.ACC;
import static facet.automation.options.MachineOption.NO_ACC;
import static facet.automation.options.MachineOption.RUN;
import static facet.automation.options.MachineOption.SAVE_DISK;
import static facet.automation.options.MachineOption.WRITE;
import static facet.automation.options.MachineOptions.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.engine.files.FileKind;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.hardware.Board;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tests.LoadedMedia;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MediaTest {
    /** A header, four bytes of text, and no fix-ups. */
    private static final byte[] PROGRAM =
            HexFormat.of().parseHex("601A00000004" + "00".repeat(22) + "42674E41" + "00000000");

    private static final DosTimestamp WHENEVER = new DosTimestamp(0, 0);

    private final List<String> notices = new ArrayList<>();
    private final Map<Character, Volume> mounted = new HashMap<>();
    private final Board board = new Board(RamSize.K512, Monitor.COLOUR, new Rom(0xFC0000, new byte[192 * 1024]));

    @TempDir
    Path folder;

    @Test
    void theRootsAccessoriesLoadWithoutAWord() throws Exception {
        assertThat(open(image("A.ACC", "B.ACC", "DIR\\C.ACC", "D.PRG")).accessories())
                .containsExactly("A:\\A.ACC", "A:\\B.ACC");
        assertThat(notices).isEmpty();
    }

    @Test
    void aDisksOnlyAccessoryLoadsFromAFolder() throws Exception {
        assertThat(open(image("DIR\\C.ACC")).accessories()).containsExactly("A:\\DIR\\C.ACC");
        assertThat(notices).singleElement().asString().contains("loading", "A:\\DIR\\C.ACC");
    }

    @Test
    void severalInFoldersAreListedAndChosenByName() throws Exception {
        MachineOptions disk = image("DIR\\C.ACC", "TWO\\D.ACC", "TWO\\C.ACC");
        assertThat(open(disk).accessories()).isEmpty();
        assertThat(notices).singleElement().asString().contains("A:\\DIR\\C.ACC", "A:\\TWO\\D.ACC");
        assertThat(open(disk.with(ACC, "d").with(ACC, "two/c.acc")).accessories())
                .containsExactly("A:\\TWO\\D.ACC", "A:\\TWO\\C.ACC");
        assertRefused(disk.with(ACC, "C.ACC"), "give one of the paths");
        assertRefused(disk.with(ACC, "B:\\TWO\\D.ACC"), "no such file");
        assertRefused(disk.with(RUN, "A:\\X.PRG"), "--run A:\\X.PRG: no such file");
    }

    @Test
    void theExtensionMayBeLeftOutInAFolderThatHasOne() throws Exception {
        LoadedMedia media = open(image("GAME.STQ\\A.ACC", "GAME.STQ\\B.ACC", "GAME.STQ\\C.PRG")
                .with(ACC, "GAME.STQ\\B")
                .with(RUN, "A:\\GAME.STQ\\C"));
        assertThat(media.accessories()).containsExactly("A:\\GAME.STQ\\B.ACC");
        assertThat(media.program()).isEqualTo("A:\\GAME.STQ\\C.PRG");
    }

    @Test
    void noAccLeavesOnlyThoseAskedFor() throws Exception {
        MachineOptions disk = image("A.ACC", "B.ACC").with(NO_ACC);
        assertThat(open(disk.withMedium(file("L.ACC", PROGRAM))).accessories()).isEmpty();
        assertThat(open(disk.with(ACC, "B.ACC")).accessories()).containsExactly("A:\\B.ACC");
    }

    @Test
    void looseFilesGoOnDriveCWithTheirResources() throws Exception {
        file("my long name.Rsc", new byte[] {1});
        LoadedMedia media =
                open(NONE.withMedium(file("my long name.acc", PROGRAM)).withMedium(file("a.out", PROGRAM)));
        assertThat(media.accessories()).containsExactly("C:\\MY_LONG_.ACC");
        assertThat(media.program()).isEqualTo("C:\\A.PRG");
        assertThat(mounted.get('C').list(DosPath.ROOT))
                .extracting(DirectoryEntry::name)
                .containsExactly("A.PRG", "MY_LONG_.ACC", "MY_LONG_.RSC");
    }

    @Test
    void theDefaultDiskServesOnlyWhenThereAreNoMedia() throws Exception {
        FloppyDisk bundled = disk("OURS.ACC");
        assertThat(LoadedMedia.of(NONE, MediaUse.TEST, () -> bundled, new RunFiles(), notices::add)
                        .accessories())
                .containsExactly("A:\\OURS.ACC");
        MachineOptions loose = NONE.withMedium(file("THEIRS.ACC", PROGRAM));
        assertThat(LoadedMedia.of(loose, MediaUse.TEST, () -> bundled, new RunFiles(), notices::add)
                        .accessories())
                .containsExactly("C:\\THEIRS.ACC");
    }

    @Test
    void aDiskWhoseBootSectorBeginsLikeAProgramIsADisk() throws Exception {
        byte[] image = disk("A.ACC").bytes();
        System.arraycopy(PROGRAM, 0, image, 0, 2);
        assertThat(open(NONE.withMedium(file("misnamed.prg", image))).accessories())
                .containsExactly("A:\\A.ACC");
    }

    @Test
    void badMediaAreNamedWithTheCause() throws Exception {
        byte[] image = disk().bytes();
        assertRefused(NONE.withMedium(folder.resolve("none.st")), "none.st: no such file");
        assertRefused(NONE.withMedium(file("e.st", new byte[0])), "e.st: the file is empty");
        assertRefused(NONE.withMedium(file("c.st", Arrays.copyOf(image, 9000))), "c.st: the ST image is cut short");
        assertRefused(NONE.withMedium(file("c.acc", Arrays.copyOf(PROGRAM, 30))), "c.acc: cannot be loaded");
        assertRefused(NONE.withMedium(file("t.acc", "some text".getBytes())), "not a TOS program");
        assertRefused(NONE.withMedium(file("z.st", new byte[] {'P', 'K', 3, 4})), "a zip archive");
        MachineOptions one = NONE.withMedium(file("1.st", image));
        assertRefused(one.withMedium(folder.resolve("./1.st")), "both drives");
        assertRefused(one.withMedium(file("2.st", image)).withMedium(file("3.st", image)), "3.st: a third disk");
        assertThatThrownBy(() -> AtariSt.boot(NONE.with(SAVE_DISK, "x.st"))).hasMessageContaining("no disk in drive A");
    }

    @Test
    void changesAreWrittenBackOnlyWhenAskedAndInTheImagesOwnFormat() throws Exception {
        byte[] original = DiskFormat.MSA.encode(disk());
        Path file = file("disk.st", original);
        Path saved = folder.resolve("out/saved.st");
        changeAndSave(NONE.withMedium(file).with(SAVE_DISK, saved.toString()));
        assertThat(file).hasBinaryContent(original);
        assertHasTheChange(saved, DiskFormat.ST);
        changeAndSave(NONE.withMedium(file).with(WRITE));
        assertHasTheChange(file, DiskFormat.MSA);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDiskThatCameOutLongAgoStaysInMemoryOnlyIfItsImageLacksItsChanges(boolean saving) throws Exception {
        LoadedMedia media = open(saving ? image().with(WRITE) : image());
        FloppyDisk first = board.drive(0).disk();
        FatVolume.on(first).create(DosPath.parse("NEW"), 0, WHENEVER);
        for (int i = 0; i < 10; i++) {
            media.drives().insert('A', file(i + ".st", disk().bytes()));
            media.changes().flush();
        }

        media.drives().insert('A', folder.resolve("disk.st"));
        FloppyDisk again = board.drive(0).disk();
        assertThat(FatVolume.on(again).find(DosPath.parse("NEW"))).isPresent();
        if (saving) {
            assertThat(again).isNotSameAs(first);
        }
    }

    @Test
    void aDiskThatCannotBeWrittenBackIsSavedElsewhereAndFailsTheRun() throws Exception {
        Path image =
                Files.write(Files.createDirectory(folder.resolve("unplugged")).resolve("game.st"), disk().bytes());
        Files.createDirectory(folder.resolve("copies"));
        Path earlierCopy = file("copies/game.msa", new byte[] {1});
        LoadedMedia media = LoadedMedia.of(
                NONE.withMedium(image).with(WRITE), MediaUse.TEST, null, new RunFiles(folder), notices::add);
        media.drives().insert(board);
        FatVolume.on(board.drive(0).disk()).create(DosPath.parse("NEW"), 0, WHENEVER);
        Files.delete(image);
        Files.delete(image.getParent());

        assertThatThrownBy(media::save).hasMessageContaining("game.st: cannot be written");

        assertThat(notices).singleElement().asString().contains("game-2.msa");
        assertHasTheChange(folder.resolve("copies/game-2.msa"), DiskFormat.MSA);
        assertThat(earlierCopy).hasSize(1);
    }

    @Test
    void noOutputOverwritesAnInputUnderAnyName() throws Exception {
        Path input = file("disk.st", PROGRAM);
        RunFiles files = new RunFiles();
        files.reads(input);
        files.writes(folder.resolve("log"), FileKind.LOG);
        for (Path alias : List.of(folder.resolve("new/../disk.st"), Files.createLink(folder.resolve("link"), input))) {
            assertThatThrownBy(() -> files.writes(alias, FileKind.LOG))
                    .hasMessageContaining("no output may overwrite it");
            assertThatThrownBy(() -> files.writesReplaceable(alias, FileKind.SCREENSHOT))
                    .hasMessageContaining("no output may overwrite it");
        }
        assertThatThrownBy(() -> files.writesReplaceable(folder.resolve("log"), FileKind.SCREENSHOT))
                .hasMessageContaining("two outputs");
    }

    private void changeAndSave(MachineOptions options) throws VolumeException {
        LoadedMedia media = open(options);
        FatVolume.on(board.drive(0).disk()).create(DosPath.parse("NEW"), 0, WHENEVER);
        media.save();
    }

    private static void assertHasTheChange(Path image, DiskFormat format) throws Exception {
        assertThat(DiskFormat.of(Files.readAllBytes(image))).isEqualTo(format);
        assertThat(FatVolume.on(DiskImages.read(image)).find(DosPath.parse("NEW")))
                .isPresent();
    }

    private void assertRefused(MachineOptions options, String cause) {
        assertThatThrownBy(() -> open(options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private LoadedMedia open(MachineOptions options) {
        LoadedMedia media = LoadedMedia.of(options, MediaUse.TEST, null, new RunFiles(), notices::add);
        media.drives().insert(board);
        media.drives().mount(mounted::put);
        return media;
    }

    private MachineOptions image(String... programs) throws Exception {
        return NONE.withMedium(file("disk.st", disk(programs).bytes()));
    }

    private Path file(String name, byte[] contents) throws Exception {
        return Files.write(folder.resolve(name), contents);
    }

    private static FloppyDisk disk(String... programs) throws VolumeException {
        FloppyDisk disk = Fat12Volume.format(Geometry.SINGLE_SIDED);
        Volume volume = FatVolume.on(disk);
        for (String name : programs) {
            DosPath path = DosPath.parse(name);
            if (volume.find(path.parent()).isEmpty()) {
                volume.makeFolder(path.parent(), WHENEVER);
            }
            volume.create(path, 0, WHENEVER);
            volume.write(path, 0, PROGRAM);
        }
        return disk;
    }
}
