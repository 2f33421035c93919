package facet.tests;

import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.text.AtariCharset;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.stream.IntStream;

/** A disk that a test fills, or reads afterwards. */
public record Floppy(FloppyDisk disk) {
    private static final DosTimestamp WRITTEN = DosTimestamp.of(LocalDateTime.of(1986, 10, 1, 12, 0));

    /** A blank one of 720K. */
    public Floppy() {
        this(Fat12Volume.format(Geometry.DOUBLE_SIDED));
    }

    /** Also makes the file's folder, if need be. */
    public Floppy with(String name, byte[] contents) {
        Volume volume = FatVolume.on(disk);
        DosPath path = DosPath.parse(name);
        try {
            if (volume.find(path.parent()).isEmpty()) {
                volume.makeFolder(path.parent(), WRITTEN);
            }
            volume.put(path, contents, WRITTEN);
        } catch (VolumeException e) {
            throw new AssertionError(e);
        }
        return this;
    }

    /** Keeps the disk's own serial number and parameters. */
    public Floppy withBootCode(byte[] code) {
        ByteBuffer sector = ByteBuffer.allocate(512).put(code).put(8, disk.readSector(0), 8, 0x1E - 8);
        int sum = IntStream.range(0, 255).map(i -> sector.getShort(2 * i)).sum();
        disk.writeSector(0, sector.putShort(510, (short) (0x1234 - sum)).array());
        return this;
    }

    public String text(String name) throws VolumeException {
        return AtariCharset.decode(FatVolume.on(disk).read(DosPath.parse(name)));
    }

    /** Saves it there, as the medium of these options. */
    public MachineOptions in(Path folder) throws IOException {
        return MachineOptions.NONE.withMedium(Files.write(folder.resolve("a.st"), disk.bytes()));
    }
}
