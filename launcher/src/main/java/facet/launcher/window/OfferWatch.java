package facet.launcher.window;

import facet.automation.live.LiveStatus;
import facet.automation.run.Choice;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells when another machine is newly on offer, and when the user has had time to see that. */
final class OfferWatch {
    /** Half a second, in which keys and buttons were still meant for the ST. */
    static final int UNSEEN_FRAMES = 25;

    private @Nullable Choice seen;
    private int unseenFrames;

    /** To be called after each frame. An offer waits while the user {@code isBusy}. */
    boolean isNew(LiveStatus status, boolean isBusy) {
        unseenFrames = Math.max(0, unseenFrames - 1);
        Choice offer = status.offer();
        if (Objects.equals(offer, seen) || (offer != null && isBusy)) {
            return false;
        }
        seen = offer;
        unseenFrames = offer == null ? 0 : UNSEEN_FRAMES;
        return offer != null;
    }

    boolean isUnseen() {
        return unseenFrames > 0;
    }
}
