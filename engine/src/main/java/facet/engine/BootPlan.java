package facet.engine;

import facet.engine.media.MediaPlan;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * How a machine is to be switched on.
 *
 * @param resolution null to choose by the boot disk
 * @param fastFloppy the same
 */
public record BootPlan(
        RamSize ram,
        @Nullable Resolution resolution,
        int seed,
        LocalDateTime clock,
        @Nullable Boolean fastFloppy,
        MediaPlan media,
        boolean bootsRom) {
    /** The built-in system, on the disks as they are laid out for the ROM. */
    public BootPlan withoutRom() {
        return new BootPlan(ram, resolution, seed, clock, fastFloppy, media, false);
    }
}
