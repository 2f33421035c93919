package facet.automation.script;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.RunStoppedException;
import facet.automation.error.FacetException;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOptions;
import facet.text.Printable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a script on a machine of its own. */
public final class Replay {
    private Replay() {}

    /**
     * Boots, runs every step, and closes the machine however the run ends.
     *
     * @param overrides options and media that win over the script's {@code machine} step
     * @return false if the host's frame listener stopped the run before its end
     * @throws FacetException with the file and line of the step that failed
     */
    public static boolean run(Script script, MachineOptions overrides, Host host) {
        MachineOptions options = optionsOf(script, overrides);
        try (AtariSt st = AtariSt.boot(options, host, filesOf(script))) {
            play(script, st, step -> step.run(st));
            return true;
        } catch (RunStoppedException e) {
            return false;
        }
    }

    /** A ROM among the media counts as {@code --tos}, so it does not push the script's own media out. */
    public static MachineOptions optionsOf(Script script, MachineOptions overrides) {
        return RomFiles.liftFromMedia(overrides).over(RomFiles.liftFromMedia(script.machine()));
    }

    /** Hands each step to {@code runner}, records it if the machine's options ask, and gives a failure its line. */
    public static void play(Script script, AtariSt st, Consumer<Step> runner) {
        try (ScriptWriter recording = ScriptWriter.ifAsked(st.options())) {
            for (Script.Line line : script.lines()) {
                run(script, line, runner, recording);
            }
        }
    }

    private static void run(Script script, Script.Line line, Consumer<Step> runner, @Nullable ScriptWriter recording) {
        try {
            if (recording != null) {
                recording.write(line.step());
            }
            runner.accept(line.step());
        } catch (FacetException e) {
            throw e.at(Printable.of(script.file() + ":" + line.number()));
        }
    }

    /** Those that the script itself reads and writes. */
    public static RunFiles filesOf(Script script) {
        RunFiles files = new RunFiles();
        files.reads(script.file());
        for (Script.Line line : script.lines()) {
            if (line.step() instanceof Step.Screenshot screenshot) {
                files.writesPicture(screenshot.file());
            } else if (line.step() instanceof Step.ExpectScreen expectation) {
                files.readsPicture(expectation.picture());
            } else if (line.step() instanceof Step.Save save) {
                files.writesPicture(save.file());
            } else if (line.step() instanceof Step.Load load) {
                files.readsPicture(load.file());
            }
        }
        return files;
    }
}
