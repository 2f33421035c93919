package facet.tests.bench;

import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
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

    /** A temporary image that starts the guest program of this name from its AUTO folder. */
    Path disk() throws Exception {
        FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);
        if (this != IDLE) {
            Volume volume = Fat12Volume.open(disk);
            DosTimestamp never = new DosTimestamp(0, 0);
            String program = name() + ".PRG";
            volume.makeFolder(DosPath.parse("AUTO"), never);
            volume.put(DosPath.parse("AUTO\\" + program), Guest.bytes(program), never);
        }
        Path image = Files.createTempFile("workload", ".st");
        image.toFile().deleteOnExit();
        return Files.write(image, disk.bytes());
    }
}
