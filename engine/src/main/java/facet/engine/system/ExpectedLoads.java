package facet.engine.system;

import facet.automation.error.BadInputException;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.program.PathText;
import facet.tos.system.BootOptions;
import facet.tos.system.LoadObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the accessories and the program that the system is to load at boot. One that the user has named must load.
 * One that merely lies on a disk may fail with a notice, since a real ST goes on without it too.
 */
public final class ExpectedLoads implements LoadObserver, Stateful {
    private static final int PATIENCE_FRAMES = 1000;

    private final Consumer<String> notices;
    private final boolean canFail;
    private final @Nullable String program;
    private final List<String> named;

    /** The paths of those that have not been tried yet. */
    private final List<String> awaited;

    private int accessoriesLoaded;
    private int framesUntilWarning = PATIENCE_FRAMES;
    private @Nullable String failure;

    /** Unless {@code canFail}, every failure is only a notice. */
    public ExpectedLoads(BootOptions boot, List<String> namedAccessories, Consumer<String> notices, boolean canFail) {
        this.notices = notices;
        this.canFail = canFail;
        program = boot.run();
        named = new ArrayList<>(namedAccessories);
        awaited = new ArrayList<>(boot.accessories());
        if (program != null) {
            named.add(program);
            awaited.add(program);
        }
    }

    @Override
    public void loaded(String path) {
        take(path).filter(this::isAccessory).ifPresent(accessory -> accessoriesLoaded++);
    }

    @Override
    public void notLoaded(String path, String cause) {
        Optional<String> expected = take(path);
        String line = LoadObserver.describe(expected.orElse(path), cause);
        if (canFail && failure == null && expected.filter(named::contains).isPresent()) {
            failure = line;
        } else {
            notices.accept(line);
        }
    }

    public void frameEnded(GuestSystem system, ProgramAreas programs, boolean atRest) {
        if (awaited.isEmpty() || system.isStartingUp()) {
            return;
        }
        if (system.hasLoadedAccessories()) {
            // A ROM passes some over without a call.
            String cause = accessoriesLoaded >= BootOptions.MOST_ACCESSORIES
                    ? LoadObserver.NO_ROOM
                    : "the ROM has not found it";
            awaited.stream().filter(this::isAccessory).toList().forEach(path -> notLoaded(path, cause));
        }
        if (framesUntilWarning > 0 && (atRest || --framesUntilWarning == 0)) {
            framesUntilWarning = 0;
            outstanding(system, programs).ifPresent(notices);
        }
    }

    /** Comes before the saved fields, which a snapshot may lack: its system may be past its accessories and program. */
    public void restored(GuestSystem system) {
        awaited.removeIf(path -> isAccessory(path) || !system.isYetToStartProgram());
    }

    /** A line on the first one that the user has named and the system has not come to. */
    public Optional<String> outstanding(GuestSystem system, ProgramAreas programs) {
        return awaited.stream()
                .filter(named::contains)
                .findFirst()
                .map(path -> path + " has not started: " + obstacle(system, programs));
    }

    /** Throws once, so that the machine can still be examined. */
    public void throwIfFailed() {
        String line = failure;
        failure = null;
        if (line != null) {
            throw new BadInputException(line);
        }
    }

    @Override
    public void exchange(State state) {
        state.texts("named", named);
        state.texts("awaited", awaited);
        accessoriesLoaded = state.int32("accessories-loaded", accessoriesLoaded);
        framesUntilWarning = state.int32("frames-until-warning", framesUntilWarning);
    }

    private static String obstacle(GuestSystem system, ProgramAreas programs) {
        if (system.hasStartedGem()) {
            return programs.isInAlert()
                    ? "an accessory waits for an answer"
                    : "GEM has not found it, or is held up by an accessory";
        }
        return programs.application(system)
                .map(running -> running.name() + ", which runs before GEM, has not ended")
                .orElse("the disk in drive A boots itself, and has not handed over to GEM");
    }

    private boolean isAccessory(String path) {
        return !path.equals(program);
    }

    /** A ROM may leave out the drive and the folder. */
    private Optional<String> take(String path) {
        Optional<String> found = awaited.stream()
                .filter(expected -> PathText.endsWith(expected, path))
                .findFirst();
        found.ifPresent(awaited::remove);
        return found;
    }
}
