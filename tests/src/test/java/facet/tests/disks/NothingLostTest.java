package facet.tests.disks;

import static facet.automation.options.MachineOption.PROTECT;
import static facet.automation.options.MachineOption.RUN;
import static facet.automation.options.MachineOption.WRITE;
import static facet.automation.options.MachineOptions.NONE;
import static facet.tests.disks.Samples.PROGRAM;
import static facet.tests.disks.Samples.SMALL;
import static facet.tests.disks.Samples.disk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.state.State;
import facet.tests.LoadedMedia;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NothingLostTest extends MediaFixture {
    private static final byte[] DATA = {1, 2, 3};

    @Test
    void aChangeIsWrittenHalfASecondAfterTheGuestPausesOrAfterTenIfItNeverDoes() throws Exception {
        Path image = file("disk.st", disk(SMALL).bytes());
        LoadedMedia media = open(writing(image));
        put(board.drive(0).disk(), "NEW");
        pass(media, 25);
        assertThat(filesIn(DiskImages.read(image))).isEmpty();
        pass(media, 1);
        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\NEW");
        for (int frame = 0; frame < 500; frame++) {
            put(board.drive(0).disk(), "BUSY");
            media.drives().frameEnded();
        }
        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\NEW", "\\BUSY");
        assertThat(notices).isEmpty();
    }

    @Test
    void theSecondOfTwoMachinesOnOneImageKeepsOneCopyUpToDate() throws Exception {
        Path image = file("disk.st", disk(SMALL).bytes());
        LoadedMedia first = open(writing(image));
        put(board.drive(0).disk(), "FIRST");
        LoadedMedia second = open(writing(image));
        put(board.drive(0).disk(), "SECOND");
        first.save();
        second.changes().flush();
        put(board.drive(0).disk(), "MORE");
        assertThatThrownBy(second::save).hasMessageContaining("another program has changed it");
        assertThat(filesIn(DiskImages.read(image))).containsExactly("\\FIRST");
        assertThat(filesIn(DiskImages.read(data.resolve("copies/disk.msa")))).containsExactly("\\SECOND", "\\MORE");
        assertThat(notices).singleElement().asString().contains("disk.msa");
    }

    @Test
    void anStxImageAndAnArchiveStayAndGetNamedCopies() throws Exception {
        byte[] stx = Samples.stx(disk(SMALL));
        byte[] zip = Samples.zip(Map.of("dir/two.st", disk(SMALL).bytes(), "X.PRG", PROGRAM));
        LoadedMedia media = open(writing(file("one.stx", stx)).withMedium(file("set.zip", zip)));
        put(board.drive(0).disk(), "A");
        put(board.drive(1).disk(), "B");
        put(mounted.get('C'), "C");
        media.save();
        assertThat(folder.resolve("one.stx")).hasBinaryContent(stx);
        assertThat(folder.resolve("set.zip")).hasBinaryContent(zip);
        assertThat(filesIn(DiskImages.read(data.resolve("copies/one.msa")))).containsExactly("\\A");
        assertThat(filesIn(DiskImages.read(data.resolve("copies/two.msa")))).containsExactly("\\B");
        open(data.resolve("copies/set.zip"));
        assertThat(mounted.get('C').files()).map(DosPath::name).containsExactly("C", "X.PRG");
        assertThat(notices).hasSize(3).allMatch(line -> line.contains("copies"));
    }

    @Test
    void aTrackTooLongForTheBootSectorMovesAnStImageToMsa() throws Exception {
        byte[] before = disk(SMALL, "OLD").bytes();
        LoadedMedia media = open(writing(file("disk.st", before)));
        board.drive(0).disk().reshape(new Geometry(1, 6, 10));
        media.save();
        assertThat(folder.resolve("disk.st")).hasBinaryContent(before);
        assertThat(FatVolume.on(DiskImages.read(data.resolve("copies/disk.msa")))
                        .read(DosPath.parse("OLD")))
                .isEqualTo(PROGRAM);
    }

    @Test
    void aLooseProgramSeesItsWholeFolderAndChangesItOnlyWithWrite() throws Exception {
        Path program = file("tool.prg", PROGRAM);
        Path data = file("levels/first level.dat", new byte[] {9});
        for (MachineOptions options : new MachineOptions[] {NONE.withMedium(program), writing(program)}) {
            LoadedMedia media = open(options);
            assertThat(mounted.get('C').read(DosPath.parse("LEVELS\\FIRST_LE.DAT")))
                    .containsExactly(9);
            put(mounted.get('C'), "LEVELS\\FIRST_LE.DAT");
            pass(media, 30);
            assertThat(data).hasBinaryContent(options.has(WRITE) ? DATA : new byte[] {9});
        }
    }

    @Test
    void withARomAFolderIsDriveC() throws Exception {
        byte[] rom = Samples.rom();
        file("drive/x.acc", PROGRAM);
        file("drive/bin/y.prg", PROGRAM);
        LoadedMedia media = open(NONE.withTos(file("tos", rom))
                .withMedium(folder.resolve("drive"))
                .with(RUN, "C:\\BIN\\Y.PRG"));
        assertThat(media.accessories()).containsExactly("C:\\X.ACC");
        assertThat(media.program()).isEqualTo("C:\\BIN\\Y.PRG");
        assertThat(board.drive(0).disk()).isNull();
        assertThat(mounted).containsOnlyKeys('C');
    }

    @Test
    void anEjectedDiskAndAFolderKeepTheirChangesAlsoThroughASnapshot() throws Exception {
        Path image = file("disk.st", disk(SMALL).bytes());
        Path drive = file("drive/old", DATA).getParent();
        LoadedMedia media = open(NONE.withMedium(image).withMedium(drive));
        put(board.drive(0).disk(), "NEW");
        mounted.get('C').rename(DosPath.parse("OLD"), DosPath.parse("RENAMED"));
        put(mounted.get('C'), "NEW");
        media.drives().eject('A');
        byte[] snapshot = State.save(media.drives());
        media.drives().insert('B', image);
        assertThat(filesIn(board.drive(1).disk())).containsExactly("\\NEW");

        LoadedMedia restored = LoadedMedia.of(NONE, MediaUse.TEST, null, new RunFiles(data), notices::add);
        State.restore(restored.drives(), snapshot);
        wire(restored).drives().adopt(board);
        restored.drives().insert('A', image);
        assertThat(filesIn(board.drive(0).disk())).containsExactly("\\NEW");
        assertThat(mounted.get('C').files()).map(DosPath::name).containsExactly("RENAMED", "NEW");
        assertThat(mounted.get('C').read(DosPath.parse("RENAMED"))).isEqualTo(DATA);
        assertThat(drive.toFile().list()).containsExactly("old");
        assertThat(Files.readAllBytes(image)).isEqualTo(disk(SMALL).bytes());
    }

    @Test
    void changesMadeAfterARestoreStayOutOfTheImageWhenItGoesInAgain() throws Exception {
        Path image = file("disk.st", disk(SMALL).bytes());
        byte[] snapshot = State.save(open(writing(image)).drives());
        FloppyDisk restoredDisk = board.drive(0).disk().copy();
        LoadedMedia restored = LoadedMedia.of(NONE.with(WRITE), MediaUse.TEST, null, new RunFiles(data), notices::add);
        State.restore(restored.drives(), snapshot);
        wire(restored);
        board.drive(0).insert(restoredDisk);
        restored.drives().adopt(board);
        put(restoredDisk, "TRIAL");

        restored.drives().insert('A', image);
        pass(restored, 30);

        assertThat(image).hasBinaryContent(disk(SMALL).bytes());
        assertThat(filesIn(DiskImages.read(data.resolve("copies/disk.msa")))).containsExactly("\\TRIAL");
        assertThat(notices).singleElement().asString().contains("disk.msa");
    }

    @Test
    void anImageThatAnotherProgramHasChangedIsReadAgainUnlessTheGuestsChangesWouldBeLost() throws Exception {
        Path image = file("disk.st", disk(SMALL).bytes());
        LoadedMedia media = open(writing(image));
        Files.write(image, disk(SMALL, "BUILT").bytes());
        media.drives().insert('A', image);
        assertThat(filesIn(board.drive(0).disk())).containsExactly("\\BUILT");

        put(board.drive(0).disk(), "UNSAVED");
        Files.write(image, disk(SMALL, "REBUILT").bytes());
        media.drives().insert('A', image);
        assertThat(filesIn(board.drive(0).disk())).containsExactly("\\BUILT", "\\UNSAVED");
    }

    @Test
    void aProtectedDriveProtectsEachDiskThatGoesIn() throws Exception {
        LoadedMedia media =
                open(NONE.withMedium(file("1.st", disk(SMALL).bytes())).with(PROTECT, "b"));
        media.drives().insert('B', file("2.st", disk(SMALL).bytes()));
        assertThat(board.drive(0).isWriteProtected()).isFalse();
        assertThat(board.drive(1).isWriteProtected()).isTrue();
    }

    private static MachineOptions writing(Path medium) {
        return NONE.withMedium(medium).with(WRITE);
    }

    private static void pass(LoadedMedia media, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            media.drives().frameEnded();
        }
    }

    private static void put(FloppyDisk disk, String name) throws VolumeException {
        put(FatVolume.on(disk), name);
    }

    private static void put(Volume volume, String name) throws VolumeException {
        volume.put(DosPath.parse(name), DATA, new DosTimestamp(0, 0));
    }
}
