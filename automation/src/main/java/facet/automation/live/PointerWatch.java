package facet.automation.live;

import facet.automation.script.Step;
import facet.gem.geometry.Point;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Learns from each move whether the system's pointer follows the mouse, or a game has taken the mouse for itself. */
final class PointerWatch {
    /** By then the packets of the last move have arrived. */
    private static final int QUIET_FRAMES = 10;

    private boolean follows = true;
    private int framesSinceMove;
    private @Nullable Point stray;

    boolean follows() {
        return follows;
    }

    /** The system's pointer was at {@code before} when the step began, and is now at {@code after}. */
    void ran(Step step, Point before, Point after) {
        boolean moved = !after.equals(before);
        if (step instanceof Step.Move move) {
            follows = moved || after.equals(new Point(move.x(), move.y()));
        } else if (step instanceof Step.WaitFrames && moved) {
            follows = true;
            stray = framesSinceMove > QUIET_FRAMES ? after : null;
        }
        boolean rolled = step instanceof Step.Move || step instanceof Step.MoveBy;
        framesSinceMove = rolled ? 0 : Math.min(framesSinceMove + 1, QUIET_FRAMES + 1);
    }

    /** Where the guest has put its pointer by itself since this was last asked. */
    Optional<Point> takeStray() {
        Optional<Point> taken = Optional.ofNullable(stray);
        stray = null;
        return taken;
    }
}
