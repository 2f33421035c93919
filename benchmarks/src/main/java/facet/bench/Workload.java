package facet.bench;

import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;

/** Work without end that Facet and Hatari can both be given: EmuTOS in low resolution, and a disk. */
enum Workload {
    COMPILED("Compiled C"),
    COPIES("Memory copies"),
    RASTER("Raster effect"),
    IDLE("Idle desktop of EmuTOS");

    /** By then either emulator has booted and begun the work. */
    static final int BOOT_FRAMES = 1200;

    final String title;

    Workload(String title) {
        this.title = title;
    }

    MachineOptions options() throws Exception {
        return MachineOptions.NONE
                .withTos(Corpus.rom())
                .withResolution(Resolution.LOW)
                .withFloppy(FloppySpeed.REAL)
                .withMedium(disk());
    }

    /** It starts the guest program of this name from its AUTO folder. */
    FloppyDisk floppy() {
        Floppy blank = new Floppy();
        String program = name() + ".PRG";
        return (this == IDLE ? blank : blank.with("AUTO\\" + program, Guest.bytes(program))).disk();
    }

    /** The floppy as a temporary image. */
    Path disk() throws Exception {
        Path image = Files.createTempFile("workload", ".st");
        image.toFile().deleteOnExit();
        return Files.write(image, floppy().bytes());
    }
}
