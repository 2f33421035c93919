package facet.tests.disks;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.hardware.Board;
import facet.tests.Jvm;
import facet.tests.LoadedMedia;
import facet.tests.TestRun;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A process that does nothing but write a disk back is killed without warning. */
class KilledWriterTest {
    @Test
    void theImageIsWhollyOldOrWhollyNew(@TempDir Path folders) throws Exception {
        int kills = TestRun.rounds(1, 200);
        Random random = new Random(1986);
        int caughtWriting = 0;
        for (int kill = 0; kill < kills; kill++) {
            Path folder = Files.createDirectory(folders.resolve("kill" + kill));
            DiskFormat format = DiskFormat.values()[kill % DiskFormat.values().length];
            Path image = Files.write(folder.resolve("disk"), format.encode(generation(0)));
            Process writer = Jvm.running(Writer.class, List.of("-Xmx64m"), image)
                    .redirectErrorStream(true)
                    .start();
            try {
                assertThat(writer.inputReader().readLine()).isEqualTo("writing");
                LockSupport.parkNanos(random.nextInt(100_000_000));
                assertThat(writer.isAlive()).isTrue();
            } finally {
                writer.destroyForcibly().waitFor();
            }
            int number = ByteBuffer.wrap(DiskImages.read(image).readSector(1)).getInt();
            assertThat(number).isPositive();
            assertThat(Arrays.mismatch(Files.readAllBytes(image), format.encode(generation(number))))
                    .isEqualTo(-1);
            caughtWriting += folder.toFile().list().length - 1;
        }
        System.out.println(kills + " kills, " + caughtWriting + " of them with a new image half made");
    }

    /** Every sector but the first bears the number. */
    private static FloppyDisk generation(int number) {
        FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);
        byte[] sector = new byte[Geometry.SECTOR_BYTES];
        new Random(number).nextBytes(sector);
        ByteBuffer.wrap(sector).putInt(number);
        for (int logical = 1; logical < disk.sectorCount(); logical++) {
            disk.writeSector(logical, sector);
        }
        return disk;
    }

    static final class Writer {
        private Writer() {}

        public static void main(String[] arguments) {
            MachineOptions options =
                    MachineOptions.NONE.withMedium(Path.of(arguments[0])).with(MachineOption.WRITE);
            LoadedMedia media = LoadedMedia.of(options, MediaUse.TEST, null, new RunFiles(), System.out::println);
            Board board = Samples.idleBoard();
            media.drives().insert(board);
            for (int number = 1; number < 10_000; number++) {
                board.drive(0).disk().writeAll(generation(number));
                media.save();
                if (number == 1) {
                    System.out.println("writing");
                }
            }
        }
    }
}
