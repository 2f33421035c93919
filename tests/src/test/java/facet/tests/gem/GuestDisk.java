package facet.tests.gem;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.disk.image.DiskImages;
import facet.reversi.BundledDisk;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The bundled disk with some of our guest test programs added, as an image file that keeps what they write. */
record GuestDisk(Path image) {
    static GuestDisk in(Path folder, String... programs) throws Exception {
        return new GuestDisk(
                Files.write(folder.resolve("guest.st"), with(programs).bytes()));
    }

    static FloppyDisk with(String... programs) {
        Floppy floppy = new Floppy(BundledDisk.create());
        for (String name : programs) {
            floppy.with(name, Guest.bytes(name));
        }
        return floppy.disk();
    }

    MachineOptions options() {
        return MachineOptions.NONE.withMedium(image).with(MachineOption.WRITE);
    }

    List<String> lines(String file) throws Exception {
        return new Floppy(DiskImages.read(image)).text(file).lines().toList();
    }
}
