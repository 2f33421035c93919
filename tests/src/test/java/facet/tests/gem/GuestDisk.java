package facet.tests.gem;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskImages;
import facet.reversi.BundledDisk;
import facet.text.AtariCharset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The bundled disk with some of our guest test programs added, as an image file that keeps what they write. */
record GuestDisk(Path image) {
    static GuestDisk in(Path folder, String... programs) throws Exception {
        return new GuestDisk(
                Files.write(folder.resolve("guest.st"), with(programs).bytes()));
    }

    static FloppyDisk with(String... programs) throws Exception {
        FloppyDisk disk = BundledDisk.create();
        Volume volume = Fat12Volume.open(disk);
        for (String name : programs) {
            volume.create(DosPath.parse(name), 0, new DosTimestamp(0, 0));
            volume.write(DosPath.parse(name), 0, resource(name));
        }
        return disk;
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = GuestDisk.class.getResourceAsStream("/guest/" + name)) {
            return in.readAllBytes();
        }
    }

    MachineOptions options() {
        return MachineOptions.NONE.withMedium(image).with(MachineOption.WRITE);
    }

    List<String> lines(String file) throws Exception {
        return AtariCharset.decode(Fat12Volume.open(DiskImages.read(image)).read(DosPath.parse(file)))
                .lines()
                .toList();
    }
}
