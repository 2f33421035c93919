package facet.tos.system;

import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a machine starts, on the built-in system or on a ROM.
 *
 * @param seed the first state of XBIOS Random
 * @param clock the guest's date and time at power-on
 * @param accessories the GEMDOS paths of the accessories to load, in order
 * @param run the GEMDOS path of a program to start after boot
 * @param arguments the command line of that program
 * @param autoStart whether what the boot drive starts by itself may run: the program that DESKTOP.INF names, and the AUTO folder of drive C
 */
public record BootOptions(
        RamSize ram,
        Resolution resolution,
        int seed,
        LocalDateTime clock,
        List<String> accessories,
        @Nullable String run,
        String arguments,
        boolean autoStart) {
    /** As many as the Desk menu has room for. */
    public static final int MOST_ACCESSORIES = 6;

    public BootOptions {
        accessories = List.copyOf(accessories);
    }

    public BootOptions(
            RamSize ram,
            Resolution resolution,
            int seed,
            LocalDateTime clock,
            List<String> accessories,
            @Nullable String run) {
        this(ram, resolution, seed, clock, accessories, run, "", true);
    }

    public BootOptions withResolution(Resolution other) {
        return new BootOptions(ram, other, seed, clock, accessories, run, arguments, autoStart);
    }
}
