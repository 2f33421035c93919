package facet.tests.boot;

import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A 720K disk that a test fills. */
final class Floppy {
    private static final DosTimestamp WRITTEN = new DosTimestamp(0, 0);

    final FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);

    static byte[] guest(String name) throws IOException {
        try (InputStream in = Floppy.class.getResourceAsStream("/guest/" + name)) {
            return in.readAllBytes();
        }
    }

    Floppy with(String name, byte[] contents) throws VolumeException {
        Volume volume = Fat12Volume.open(disk);
        DosPath path = DosPath.parse(name);
        if (volume.find(path.parent()).isEmpty()) {
            volume.makeFolder(path.parent(), WRITTEN);
        }
        volume.create(path, 0, WRITTEN);
        volume.write(path, 0, contents);
        return this;
    }

    /** Keeps the disk's own serial number and parameters. */
    Floppy withBootCode(byte[] code) {
        ByteBuffer sector = ByteBuffer.allocate(512).put(code).put(8, disk.readSector(0), 8, 0x1E - 8);
        int sum = IntStream.range(0, 255).map(i -> sector.getShort(2 * i)).sum();
        disk.writeSector(0, sector.putShort(510, (short) (0x1234 - sum)).array());
        return this;
    }

    MachineOptions in(Path folder) throws IOException {
        return MachineOptions.NONE.withMedium(Files.write(folder.resolve("a.st"), disk.bytes()));
    }
}
