package facet.automation.compare;

import facet.automation.AtariSt;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.automation.error.GuestCrashException;
import facet.automation.media.UserFiles;
import facet.automation.script.FileSteps;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a script gave on one system.
 *
 * @param shots one for each step that looks at the screen, and one for the end, as far as the script got
 */
record Run(List<Shot> shots, @Nullable FacetException failure) {

    /** A picture that the script expects has one system's glyphs, so that step only takes a shot. */
    static Run of(Script script, Supplier<AtariSt> boot) {
        List<Shot> shots = new ArrayList<>();
        try (AtariSt st = boot.get()) {
            Replay.play(script, st, step -> {
                if (step instanceof FileSteps.Screenshot screenshot) {
                    shots.add(Shot.of(UserFiles.stemOf(screenshot.file()), st.scene(screenshot.file()), st));
                } else if (step instanceof FileSteps.ExpectScreen expectation) {
                    shots.add(Shot.of(UserFiles.stemOf(expectation.picture()), st.scene(), st));
                } else {
                    step.run(st);
                }
            });
            // The systems differ in speed, so only at rest can they be expected to agree.
            st.settle();
            shots.add(Shot.of("final", st.scene(), st));
        } catch (ExpectationFailedException | GuestCrashException e) {
            return new Run(shots, e);
        }
        return new Run(shots, null);
    }
}
