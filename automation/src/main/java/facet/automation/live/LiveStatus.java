package facet.automation.live;

import java.nio.file.Path;
import java.util.List;

/**
 * What a window shows of a live session besides its picture.
 *
 * @param pointerFollows false while a game keeps a pointer of its own
 */
public record LiveStatus(List<Path> media, Pace pace, boolean recording, boolean driveLight, boolean pointerFollows) {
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
