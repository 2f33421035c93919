package facet.tos.system;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.model.Rate;
import facet.hardware.video.Resolution;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a machine starts, on the built-in system or on a ROM.
 *
 * @param rate the one at which the built-in system starts a colour monitor
 * @param seed the first state of XBIOS Random
 * @param clock the guest's date and time at power-on
 * @param accessories the GEMDOS paths of the accessories to load, in order
 * @param run the GEMDOS path of a program to start after boot
 * @param arguments the command line of that program
 * @param autoStart whether what the boot drive starts by itself may run: the program that DESKTOP.INF names, and the
 *     AUTO folder of drive C
 */
public record BootOptions(
        Model model,
        Rate rate,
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

    /** A plain ST at 60 Hz. */
    public BootOptions(
            RamSize ram,
            Resolution resolution,
            int seed,
            LocalDateTime clock,
            List<String> accessories,
            @Nullable String run) {
        this(Model.ST, Rate.HZ_60, ram, resolution, seed, clock, accessories, run, "", true);
    }

    public BootOptions withResolution(Resolution other) {
        return withMachine(model, ram, other);
    }

    public BootOptions withMachine(Model otherModel, RamSize otherRam, Resolution otherResolution) {
        return new BootOptions(
                otherModel, rate, otherRam, otherResolution, seed, clock, accessories, run, arguments, autoStart);
    }
}
