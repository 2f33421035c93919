package facet.automation.live;

import facet.automation.options.MachineOptions;
import facet.automation.run.Choice;
import facet.engine.media.GuestChanges;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a window shows of a live session besides its picture.
 *
 * @param onDefaultDisk whether the machine has had none of the user's media
 * @param onCopies whether what the guest writes goes to copies, as after a loaded state
 * @param changed the media that differ from the user's files
 * @param pasting whether pasted text is waiting to be typed
 * @param pointerFollows false while a game keeps a pointer of its own
 * @param machine its options, with the model, the RAM, the resolution and the rate once it has booted
 * @param fixed the options that the user has given, now or for this title; the rest is automatic
 * @param disks how many floppy disks the title has
 * @param offer another machine that the software has shown that it needs
 */
public record LiveStatus(
        List<Path> media,
        boolean onDefaultDisk,
        boolean onCopies,
        List<GuestChanges.Kept> changed,
        Pace pace,
        boolean recording,
        boolean pasting,
        boolean driveLight,
        boolean pointerFollows,
        MachineOptions machine,
        MachineOptions fixed,
        Set<PlayMode> modes,
        int disks,
        @Nullable Choice offer) {
    /** How the frame that is being shown stands to time. */
    public enum Pace {
        REAL,
        /** The user is waiting for the end of a long step, such as booting, which takes no input. */
        HURRIED,
        REWINDING,
        /** It is the last frame again. */
        PAUSED
    }
}
