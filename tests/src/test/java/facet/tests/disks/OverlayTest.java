package facet.tests.disks;

import static facet.automation.options.MachineOption.NO_ACC;
import static facet.automation.options.MachineOption.RUN;
import static facet.automation.options.MachineOption.SAVE_DISK;
import static facet.automation.options.MachineOption.WRITE;
import static facet.automation.options.MachineOptions.NONE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import facet.disk.image.DiskImages;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.engine.romfile.DesktopFile;
import facet.engine.romfile.TosImage;
import facet.hardware.Board;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tests.LoadedMedia;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What lies in drive A for {@code --save-disk}, and what becomes of the user's image. The test itself plays the guest.
 */
class OverlayTest {
    /** A header, a text that is the name "xy.dat" after a letter, and no fix-ups. */
    private static final byte[] PROGRAM =
            HexFormat.of().parseHex("601A00000008" + "00".repeat(22) + "4E78792E64617400" + "00000000");

    private static final byte[] DATA = {1, 2, 3};

    private final List<String> notices = new ArrayList<>();
    private final Board board = new Board(RamSize.K512, Monitor.COLOUR, new Rom(0xFC0000, Roms.tos104()));
    private final FloppyDisk own = Fat12Volume.format(Geometry.SINGLE_SIDED);

    @TempDir
    Path folder;

    @Test
    void anAccessoryInAFolderOfAFullDiskComesToTheRootWithItsFiles() throws Exception {
        FatVolume.on(own).makeFolder(DosPath.parse("DIR"), new DosTimestamp(0, 0));
        put(own, "DIR\\C.ACC", PROGRAM);
        put(own, "DIR\\C.RSC", DATA);
        put(own, "DIR\\XY.DAT", DATA);
        put(own, "DIR\\OTHER.DAT", DATA);
        put(own, "FILLER", new byte[own.geometry().byteCount()]);

        LoadedMedia media = open(options()
                .withMedium(Files.write(folder.resolve("t.tos"), PROGRAM))
                .with(WRITE));
        media.save();

        assertThat(media.accessories()).containsExactly("A:\\C.ACC");
        assertThat(root(inDrive())).containsExactly("DIR", "FILLER", "C.ACC", "C.RSC", "XY.DAT", "T.TOS");
        assertThat(FatVolume.on(inDrive()).read(DosPath.parse("C.ACC"))).isEqualTo(PROGRAM);
        assertThat(image()).hasBinaryContent(own.bytes());
        assertThat(folder.resolve("saved.st")).hasBinaryContent(own.bytes());
    }

    @Test
    void onlyTheGuestsChangesGoBack() throws Exception {
        put(own, "OLD.ACC", PROGRAM);
        FatVolume.on(own).setAttributes(DosPath.parse("OLD.ACC"), DirectoryEntry.READ_ONLY);
        put(own, "DESKTOP.INF", "#a000000\r\n#Z 01 A:\\OTHER.PRG@\r\n#E 18 11\r\n".getBytes(US_ASCII));
        Files.write(folder.resolve("xy.dat"), DATA);
        Path loose = Files.write(folder.resolve("tool.tos"), PROGRAM);
        LoadedMedia media = open(options().withMedium(loose).with(NO_ACC).with(WRITE));

        assertThat(media.program()).isEqualTo("A:\\TOOL.TOS");
        assertThat(root(inDrive())).containsExactly("OLD.ACX", "DESKTOP.INF", "TOOL.TOS", "XY.DAT");
        byte[] allTheRoom = new byte[(int) FatVolume.on(own).space().freeBytes()];
        allTheRoom[allTheRoom.length - 1] = 7;
        put(inDrive(), "SCORES", allTheRoom);
        media.save();

        FloppyDisk saved = DiskImages.read(image());
        assertThat(saved.readSector(0)).isEqualTo(own.readSector(0));
        assertThat(saved.geometry()).isEqualTo(own.geometry());
        assertThat(root(saved)).containsExactly("OLD.ACC", "DESKTOP.INF", "SCORES");
        assertThat(FatVolume.on(saved).list(DosPath.ROOT))
                .startsWith(FatVolume.on(own).list(DosPath.ROOT).toArray(DirectoryEntry[]::new));
        assertThat(FatVolume.on(saved).read(DosPath.parse("SCORES"))).isEqualTo(allTheRoom);
    }

    @Test
    void changesThatNeedTheOverlayGoToACopy() throws Exception {
        LoadedMedia media = open(options()
                .withMedium(Files.write(folder.resolve("a.acc"), PROGRAM))
                .with(WRITE));
        FatVolume.on(inDrive()).rename(DosPath.parse("A.ACC"), DosPath.parse("KEPT.ACC"));
        media.save();

        assertThat(image()).hasBinaryContent(own.bytes());
        assertThat(root(DiskImages.read(folder.resolve("data/copies/disk.msa"))))
                .containsExactly("KEPT.ACC");
        assertThat(notices).anySatisfy(line -> assertThat(line).contains("cannot be parted", "disk.msa"));
    }

    @Test
    void aDiskThatBootsItselfIsUntouched() throws Exception {
        makeSelfBooting();

        assertThat(open(options()).items().isSelfBooting()).isTrue();
        assertThat(inDrive().bytes()).isEqualTo(own.bytes());
    }

    @Test
    void rawDataInFreeClustersSurvivesTheOverlayOfItsOnlyAccessory() throws Exception {
        FatVolume.on(own).makeFolder(DosPath.parse("DIR"), new DosTimestamp(0, 0));
        put(own, "DIR\\C.ACC", PROGRAM);
        makeSelfBooting();
        for (int sector = FatVolume.on(own).sectorsInUse(); sector < 200; sector++) {
            own.writeSector(sector, "GAMEDATA".repeat(64).getBytes(US_ASCII));
        }
        LoadedMedia media = open(options()
                .withMedium(Files.write(folder.resolve("t.tos"), PROGRAM))
                .with(WRITE));
        assertThat(media.accessories()).containsExactly("A:\\C.ACC");

        byte[] scores = "HISCORE ".repeat(64).getBytes(US_ASCII);
        inDrive().writeSector(700, scores);
        media.save();

        own.writeSector(700, scores);
        assertThat(image()).hasBinaryContent(own.bytes());
    }

    @Test
    void withoutARomALooseProgramsOwnFilesReachTheSavedDisk() throws Exception {
        Path loose = Files.write(folder.resolve("tool.tos"), PROGRAM);
        LoadedMedia media = open(NONE.withMedium(loose).with(SAVE_DISK, "saved.st", folder));
        assertThat(media.program()).isEqualTo("A:\\TOOL.TOS");
        put(inDrive(), "OUT.TXT", DATA);
        media.save();

        assertThat(root(DiskImages.read(folder.resolve("saved.st")))).containsExactly("OUT.TXT");
    }

    @Test
    void aDesktopFileStartsOnlyOurProgram() throws Exception {
        byte[] text = "#a000000\r\n#Z 01 A:\\OTHER.PRG@\r\n#E 18 11\r\n".getBytes(US_ASCII);
        DesktopFile file = new DesktopFile(TosImage.of(Roms.tos104()));
        assertThat(file.starting("C:\\TOOL.TOS", text, 0))
                .asString(US_ASCII)
                .isEqualTo("#a000000\r\n#Z 00 C:\\TOOL.TOS@\r\n#E 18 11\r\n");
        assertThat(file.starting(null, text, 0)).asString(US_ASCII).isEqualTo("#a000000\r\n#E 18 11\r\n");
    }

    @Test
    void aTosThatCannotStartAProgramSaysSo() throws Exception {
        put(own, "X.PRG", PROGRAM);
        Path old = Files.write(folder.resolve("old.img"), Roms.image(192, 0xFC0000, 0x102, 0));
        MachineOptions options = options().withTos(old).with(RUN, "X");
        assertThatThrownBy(() -> open(options)).hasMessageContaining("TOS 1.02 cannot start A:\\X.PRG");
    }

    private void makeSelfBooting() {
        ByteBuffer boot = ByteBuffer.wrap(own.readSector(0));
        int sum = 0;
        while (boot.remaining() > Short.BYTES) {
            sum += boot.getShort();
        }
        own.writeSector(0, boot.putShort((short) (0x1234 - sum)).array());
    }

    private MachineOptions options() throws IOException {
        return NONE.withTos(Files.write(folder.resolve("tos.img"), Roms.tos104()))
                .with(SAVE_DISK, "saved.st", folder)
                .withMedium(Files.write(image(), own.bytes()));
    }

    private Path image() {
        return folder.resolve("disk.st");
    }

    private LoadedMedia open(MachineOptions options) {
        LoadedMedia media =
                LoadedMedia.of(options, MediaUse.TEST, null, new RunFiles(folder.resolve("data")), notices::add);
        media.drives().insert(board);
        return media;
    }

    private FloppyDisk inDrive() {
        return board.drive(0).disk();
    }

    private static List<String> root(FloppyDisk disk) throws VolumeException {
        return FatVolume.on(disk).list(DosPath.ROOT).stream()
                .map(DirectoryEntry::name)
                .toList();
    }

    private static void put(FloppyDisk disk, String name, byte[] contents) throws VolumeException {
        Volume volume = FatVolume.on(disk);
        volume.create(DosPath.parse(name), 0, new DosTimestamp(0, 0));
        volume.write(DosPath.parse(name), 0, contents);
    }
}
