package facet.disk.filesystem;

import static facet.disk.Disks.NOON;
import static facet.disk.Disks.noise;
import static facet.disk.Disks.put;
import static facet.disk.DosPath.parse;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.Disks;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MtoolsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 80, 9", "2, 82, 11", "2, 80, 18", "2, 84, 36"})
    void mtoolsReadsWhatWeWrite(int sides, int tracks, int sectors) throws Exception {
        FloppyDisk disk = Fat12Volume.format(new Geometry(sides, tracks, sectors));
        Volume volume = FatVolume.on(disk);
        volume.makeFolder(parse("MANY"), NOON);
        for (int i = 0; i < 40; i++) {
            put(volume, "MANY\\F" + i, noise(50 * i));
        }
        volume.delete(parse("MANY\\F30"));
        volume.makeFolder(parse("TOP"), NOON);
        volume.rename(parse("MANY"), parse("TOP\\MOVED"));
        int rest = (int) volume.space().freeBytes() - 5 * 1024;
        put(volume, "REST.BIN", noise(rest));
        DiskImages.write(folder.resolve("a.st"), disk, DiskFormat.ST);

        assertThat(mtools("mcopy -s -i a.st ::TOP ::REST.BIN .")).isEmpty();

        assertThat(Files.readAllBytes(folder.resolve("REST.BIN"))).isEqualTo(noise(rest));
        assertThat(folder.resolve("TOP/MOVED").toFile().list()).hasSize(39);
        assertThat(folder.resolve("TOP/MOVED/F39")).hasBinaryContent(noise(50 * 39));
        assertThat(mtools("mdir -i a.st ::")).contains("1986-10-01", "12:00", " 5 120 bytes free");
    }

    @ParameterizedTest
    @CsvSource({"-f 360", "-f 720", "-f 1440", "-t 82 -h 2 -s 10", "-f 720 -d 1"})
    void weReadWhatMtoolsWrites(String shape) throws Exception {
        Files.write(folder.resolve("A long name.data"), noise(300_000));
        mtools("mformat -C -v LABEL -i a.st " + shape + " ::");
        mtools("mmd -i a.st ::SUB");
        Disks.run(folder, "mtools", "mcopy", "-i", "a.st", "A long name.data", "::SUB");

        Volume volume = FatVolume.on(DiskImages.read(folder.resolve("a.st")));

        assertThat(volume.files()).containsExactly(parse("SUB\\ALONGN~1.DAT"));
        assertThat(volume.read(volume.files().get(0))).isEqualTo(noise(300_000));
        assertThat(mtools("mdir -i a.st ::").replace(" ", ""))
                .contains("\n" + volume.space().freeBytes() + "bytesfree");
    }

    /** The enlarged needs more tracks, a second side, and longer tracks. */
    @ParameterizedTest
    @CsvSource({"1, 10000", "1, 200000", "2, 400000"})
    void mtoolsReadsAFullDiskWithAnAnnexAndFindsNoMoreRoom(int sides, int added) throws Exception {
        FloppyDisk disk = Fat12Volume.format(new Geometry(sides, 80, 9));
        int own = (int) FatVolume.on(disk).space().freeBytes() - 2048;
        put(FatVolume.on(disk), "OWN", noise(own));
        EnlargedDisk enlarged = EnlargedDisk.of(disk, List.of(added)).orElseThrow();
        put(FatVolume.on(enlarged.disk()), "ADDED", noise(added));
        enlarged.finishFilling();
        DiskImages.write(folder.resolve("a.st"), enlarged.disk(), DiskFormat.ST);

        assertThat(mtools("mcopy -i a.st ::OWN ::ADDED .")).isEmpty();

        assertThat(Files.readAllBytes(folder.resolve("OWN"))).isEqualTo(noise(own));
        assertThat(Files.readAllBytes(folder.resolve("ADDED"))).isEqualTo(noise(added));
        assertThat(mtools("mdir -i a.st ::")).contains(" 2 048 bytes free");
    }

    private String mtools(String command) throws Exception {
        return Disks.run(folder, "mtools", command.split(" "));
    }
}
