package facet.automation.compare;

import facet.automation.error.FacetException;
import facet.automation.screen.Picture;
import facet.automation.steps.Driver;
import org.jspecify.annotations.Nullable;

/**
 * The screen of one system at a step.
 *
 *
 * @param sequel a copy of the machine, if its programs were still at work
 */
record Shot(Scene scene, @Nullable Driver sequel) {
    /** The systems take different times to start a program and to serve its calls. */
    private static final int MOST_FRAMES_BEHIND = 500;

    /** How two shots differ. {@code lag} says which system took how long to show the other's picture, or is empty. */
    record Match(Picture.Difference difference, String lag) {}

    static Shot of(Scene scene, Driver st) {
        return new Shot(scene, st.isSettled() ? null : st.fork());
    }

    /** An animation is in another phase on each system, so it is equal if either soon shows the other's picture. */
    static Match match(Shot builtIn, Shot rom) {
        Picture.Difference difference = builtIn.scene.differenceFrom(rom.scene);
        Match later = difference.count() == 0 ? null : rom.catchUpWith(builtIn.scene, "the ROM");
        if (difference.count() != 0 && later == null) {
            later = builtIn.catchUpWith(rom.scene, "the built-in system");
        }
        return later != null ? later : new Match(difference, "");
    }

    private @Nullable Match catchUpWith(Scene other, String system) {
        Picture last = scene.picture();
        try {
            for (int frames = 1; sequel != null && frames <= MOST_FRAMES_BEHIND; frames++) {
                Scene next = Scenes.next(sequel);
                if (!next.picture().looksLike(last)) {
                    Picture.Difference difference = other.differenceFrom(next);
                    if (difference.count() == 0
                            && difference.compared() > 0
                            && other.alert().equals(next.alert())) {
                        return new Match(
                                difference,
                                ", " + frames + (frames == 1 ? " frame" : " frames") + " later on " + system);
                    }
                }
                last = next.picture();
            }
        } catch (FacetException crash) {
            // It has not shown the picture before it failed.
        }
        return null;
    }
}
