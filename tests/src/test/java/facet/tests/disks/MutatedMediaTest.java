package facet.tests.disks;

import static facet.tests.disks.Samples.PROGRAM;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.disk.format.MediumFile;
import facet.disk.image.DiskFormat;
import facet.disk.tool.Catalogue;
import facet.disk.tool.Diagnosis;
import facet.disk.tool.Extraction;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.hardware.Board;
import facet.tests.Checkout;
import facet.tests.Jvm;
import facet.tests.LoadedMedia;
import facet.tests.TestRun;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged media, given to a machine and to {@code facet disk} in a JVM with a small heap. */
class MutatedMediaTest {
    @Test
    void eachOpensOrIsRefusedInOneLine(@TempDir Path folder) throws Exception {
        int count = TestRun.rounds(200, 100_000);
        Path report = folder.resolve("report");
        Path media = Files.createDirectory(folder.resolve("media"));
        Process process = Jvm.running(
                        Mutator.class,
                        List.of("-Xmx256m"),
                        media,
                        count,
                        Checkout.RESOURCES.resolve("archives/old-methods.arc"))
                .redirectErrorStream(true)
                .redirectOutput(report.toFile())
                .start();
        boolean ended = process.waitFor(120 + count / 20, TimeUnit.SECONDS);
        process.destroyForcibly().waitFor();
        System.out.print(Files.readString(report));
        assertThat(ended).isTrue();
        assertThat(Files.readString(report))
                .matches("[1-9]\\d* opened, [1-9]\\d* refused; the slowest took \\d+ ms\\R");
    }

    static final class Mutator {
        /** Where the boot sector, the FATs, the root and the two folders of the sample disk begin. */
        private static final int[] STRUCTURES = {0, 1, 6, 6, 11, 11, 18, 18, 22};

        private Mutator() {}

        public static void main(String[] arguments) throws Exception {
            Board board = Samples.idleBoard();
            FloppyDisk disk = Samples.disk(Samples.SMALL, "DIR\\A.ACC", "DIR\\SUB\\B.PRG", "C.PRG");
            byte[] msa = DiskFormat.MSA.encode(disk);
            byte[] zip = Samples.zip(Map.of("a/1.msa", msa, "2.msa.gz", Samples.gzip(msa)));
            List<byte[]> samples = List.of(
                    disk.bytes(),
                    msa,
                    DiskFormat.DIM.encode(disk),
                    Samples.stx(disk, new Samples.Sector(6, 66, new byte[128], 0x88, 0, new byte[128])),
                    Samples.gzip(msa),
                    zip,
                    Samples.zip(Map.of("X.ACC", PROGRAM, "long folder/data", msa)),
                    Samples.oldZip(Samples.SHRUNK, "X.PRG", PROGRAM),
                    Samples.oldZip(Samples.IMPLODED, "X.PRG", PROGRAM),
                    Samples.sevenZ("1.msa", msa),
                    Samples.lzh("lh0", "1.MSA", msa, msa),
                    Files.readAllBytes(Path.of(arguments[2])),
                    PROGRAM);
            Path file = Path.of(arguments[0], "medium");
            for (byte[] sample : samples) {
                if (!opens(Files.write(file, sample), board)) {
                    System.out.println("sample " + samples.indexOf(sample) + " does not open");
                }
            }
            int count = Integer.parseInt(arguments[1]);
            int opened = 0;
            long slowest = 0;
            Random random = new Random(1986);
            for (int i = 0; i < count; i++) {
                int kind = random.nextInt(samples.size() + 3);
                Files.write(file, kind < samples.size() ? mutated(samples.get(kind), random) : tangled(disk, random));
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                opened += opens(file, board) ? 1 : 0;
                slowest = Math.max(slowest, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
            }
            System.out.println(opened + " opened, " + (count - opened) + " refused; the slowest took "
                    + slowest / 1_000_000 + " ms");
        }

        /** Mostly near either end, where the headers are. */
        private static byte[] mutated(byte[] sample, Random random) {
            int length = random.nextInt(10) == 0 ? 1 + random.nextInt(sample.length * 3 / 2) : sample.length;
            byte[] bytes = Arrays.copyOf(sample, length);
            for (int i = random.nextInt(6); i >= 0; i--) {
                int offset = random.nextInt(Math.min(length, random.nextInt(4) == 0 ? length : 200));
                bytes[random.nextInt(3) == 0 ? length - 1 - offset : offset] =
                        (byte) (random.nextBoolean() ? random.nextInt(256) : random.nextInt(3) - 1);
            }
            return bytes;
        }

        /** Small numbers in the FAT and in the entries' first clusters make chains and folders loop. */
        private static byte[] tangled(FloppyDisk disk, Random random) {
            byte[] bytes = disk.bytes();
            for (int i = random.nextInt(16); i >= 0; i--) {
                int sector = STRUCTURES[random.nextInt(STRUCTURES.length)];
                int inEntry = List.of(11, 26, 26, 30, random.nextInt(32)).get(random.nextInt(5));
                int offset = sector < 11 ? random.nextInt(sector == 0 ? 30 : 12) : random.nextInt(4) * 32 + inEntry;
                bytes[sector * 512 + offset] = (byte) (random.nextInt(8) << (random.nextInt(3) == 0 ? 4 : 0));
            }
            return bytes;
        }

        /** Any other exception ends the process, and so fails the test. */
        private static boolean opens(Path file, Board board) {
            try {
                MediumFile medium = MediumFile.read(file);
                Catalogue catalogue = Catalogue.of(medium);
                catalogue.listing();
                new Extraction(catalogue.items(), file.resolveSibling("out")).shortfalls();
                new Diagnosis(medium.onlyDisk().contents()).lines();
            } catch (IOException | VolumeException refusal) {
                requireCause(refusal.getMessage());
            }
            try {
                MachineOptions options = MachineOptions.NONE.withMedium(file);
                LoadedMedia.of(options, MediaUse.TEST, null, new RunFiles(), line -> {})
                        .drives()
                        .insert(board);
                return true;
            } catch (BadInputException refusal) {
                requireCause(refusal.getMessage().replaceFirst("^\\Q" + file + "\\E", ""));
                return false;
            }
        }

        private static void requireCause(String message) {
            if (message == null || message.isBlank() || message.contains("Exception")) {
                System.out.println("no cause in: " + message);
            }
        }
    }
}
