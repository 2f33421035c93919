package facet.automation.compare;

import facet.automation.AtariSt;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.automation.error.GuestCrashException;
import facet.automation.media.UserFiles;
import facet.automation.screen.Scene;
import facet.automation.script.FileSteps;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import java.nio.file.Path;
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
    /** {@code name} has no folder and no extension. */
    record Shot(String name, Scene scene) {}

    /** A picture that the script expects has one system's glyphs, so that step only takes a shot. */
    static Run of(Script script, Supplier<AtariSt> boot) {
        List<Shot> shots = new ArrayList<>();
        try (AtariSt st = boot.get()) {
            Replay.play(script, st, step -> {
                if (step instanceof FileSteps.Screenshot screenshot) {
                    shots.add(shot(screenshot.file(), st.scene(screenshot.file())));
                } else if (step instanceof FileSteps.ExpectScreen expectation) {
                    shots.add(shot(expectation.picture(), st.scene()));
                } else {
                    step.run(st);
                }
            });
            // The systems differ in speed, so only at rest can they be expected to agree.
            st.settle();
            shots.add(new Shot("final", st.scene()));
        } catch (ExpectationFailedException | GuestCrashException e) {
            return new Run(shots, e);
        }
        return new Run(shots, null);
    }

    private static Shot shot(Path file, Scene scene) {
        return new Shot(UserFiles.stemOf(file), scene);
    }
}
