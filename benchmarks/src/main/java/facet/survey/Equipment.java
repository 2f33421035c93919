package facet.survey;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.tests.Floppy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The machine that every item gets. */
final class Equipment {
    static final RamSize RAM = RamSize.M4;

    private Equipment() {}

    /** Writes the ROM and two blank disks into the folder. Without the second, EmuTOS would have no drive B. */
    static MachineOptions in(Path folder, Path rom) throws IOException {
        byte[] blank = new Floppy().disk().bytes();
        return MachineOptions.NONE
                .withTos(Files.write(folder.resolve("rom.img"), RomGlyphs.replacedIn(Files.readAllBytes(rom))))
                .withModel(Model.ST)
                .withRam(RAM)
                .with(MachineOption.NO_ACC)
                .withMedium(Files.write(folder.resolve("a.st"), blank))
                .withMedium(Files.write(folder.resolve("b.st"), blank));
    }
}
