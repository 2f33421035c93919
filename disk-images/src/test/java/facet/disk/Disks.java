package facet.disk;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.tests.Skip;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** What the tests make disks from. */
public final class Disks {
    public static final DosTimestamp NOON = new DosTimestamp(0x0D41, 0x6000);

    private Disks() {}

    public static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    public static void put(Volume volume, String path, byte[] contents) throws VolumeException {
        volume.create(DosPath.parse(path), 0, NOON);
        assertThat(volume.write(DosPath.parse(path), 0, contents)).isEqualTo(contents.length);
    }

    /** A formatted disk whose only file, DATA, is {@code noise(length)}. */
    public static FloppyDisk holding(Geometry geometry, int length) throws VolumeException {
        FloppyDisk disk = Fat12Volume.format(geometry);
        put(FatVolume.on(disk), "DATA", noise(length));
        return disk;
    }

    public static void poke(FloppyDisk disk, int sector, int offset, int... values) {
        byte[] bytes = disk.readSector(sector);
        for (int i = 0; i < values.length; i++) {
            bytes[offset + i] = (byte) values[i];
        }
        disk.writeSector(sector, bytes);
    }

    /** Short and of few names, so that random steps often meet. */
    public static DosPath anyPath(Random random) {
        DosPath path = DosPath.ROOT;
        do {
            path = path.child(List.of("a", "B.X", "c").get(random.nextInt(3)));
        } while (random.nextInt(5) < 2);
        return path;
    }

    /** Runs a tool and returns what it printed; skips the test if the tool is not installed. */
    public static String run(Path folder, String debianPackage, String... command) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("MTOOLS_SKIP_CHECK", "1");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return Skip.because(command[0] + " is missing; install " + debianPackage);
        }
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        process.waitFor();
        return output;
    }
}
