package facet.survey;

import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.GuestCrashException;
import facet.automation.script.Step;
import facet.automation.snapshot.Snapshot;
import facet.automation.steps.Driver;
import facet.engine.system.GuestSystem;
import facet.tos.program.LoadedProgram;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A machine with the ROM and one with the built-in system, which get the same steps, and the script of those. */
final class Twins {
    /** Both machines as they were after that many lines of the script. */
    record Moment(Snapshot rom, Snapshot builtIn, int lines) {}

    /** What has stopped a step on each system, if anything. */
    record Mishaps(@Nullable RuntimeException rom, @Nullable RuntimeException builtIn) {
        boolean any() {
            return rom != null || builtIn != null;
        }
    }

    private final Driver rom;
    private final Driver builtIn;
    private final List<String> script = new ArrayList<>();
    private Duration spent = Duration.ZERO;

    Twins(Driver rom, Driver builtIn) {
        this.rom = rom;
        this.builtIn = builtIn;
    }

    /** A step that fails on the ROM is left out of the script, so the caller must go back to an earlier moment. */
    Mishaps run(Step step) {
        Duration start = rom.run().time();
        GuestSystem system = rom.run().system();
        List<LoadedProgram> earlier = system.hasStartedGem() ? system.programs() : List.of();
        RuntimeException onRom = attempt(step::run, rom);
        if (onRom == null && hasRestarted(earlier)) {
            // A ROM then starts the program again, which is no part of its use.
            onRom = new GuestCrashException("the machine has restarted");
        }
        spent = spent.plus(rom.run().time().minus(start));
        if (onRom != null) {
            script.add("# fails on EmuTOS: " + step.spell(Path.of("")));
            return new Mishaps(onRom, null);
        }
        script.add(step.spell(Path.of("")));
        return new Mishaps(null, attempt(step::run, builtIn));
    }

    /** Takes a frame on each system, in which either may crash. */
    Mishaps look(int number, Consumer<Look> taker) {
        List<View> views = new ArrayList<>();
        RuntimeException onRom = attempt(st -> views.add(View.of(st)), rom);
        if (onRom != null) {
            return new Mishaps(onRom, null);
        }
        script.add("screenshot " + number + ".png");
        RuntimeException onBuiltIn = attempt(st -> taker.accept(new Look(views.get(0), View.of(st))), builtIn);
        return new Mishaps(null, onBuiltIn);
    }

    Moment now() {
        script.add("");
        return new Moment(rom.snapshot(), builtIn.snapshot(), script.size());
    }

    void goBackTo(Moment moment) {
        String file = moment.lines() + ".snap";
        script.set(moment.lines() - 1, "save " + file);
        script.add("load " + file);
        rom.restore(moment.rom());
        builtIn.restore(moment.builtIn());
    }

    /** Whether the ROM's machine crashes too within that time, as it may be behind. */
    boolean romCrashesWithin(Duration time) {
        return attempt(st -> st.waitFor(time), rom.fork()) instanceof GuestCrashException;
    }

    Driver forkRom() {
        return rom.fork();
    }

    Driver forkBuiltIn() {
        return builtIn.fork();
    }

    /** Emulated time that steps have taken on the ROM. */
    Duration spent() {
        return spent;
    }

    List<String> script() {
        return script.stream().filter(line -> !line.isEmpty()).toList();
    }

    /** Whether it only says that the step could not be done, and not that the machine has failed. */
    static boolean isMiss(RuntimeException mishap) {
        return mishap instanceof ExpectationFailedException || mishap instanceof BadInputException;
    }

    /** Whether GEM is starting anew, or has loaded the first program a second time. */
    private boolean hasRestarted(List<LoadedProgram> earlier) {
        GuestSystem system = rom.run().system();
        return earlier.stream()
                .limit(1)
                .anyMatch(first -> !system.hasStartedGem()
                        || system.isStartingUp()
                        || (!system.programs().contains(first)
                                && system.programs().stream()
                                        .map(LoadedProgram::name)
                                        .anyMatch(first.name()::equals)));
    }

    /** An exception of the host's own code is a finding too. */
    private static @Nullable RuntimeException attempt(Consumer<Driver> action, Driver st) {
        try {
            action.accept(st);
            return null;
        } catch (RuntimeException mishap) {
            return mishap;
        }
    }
}
