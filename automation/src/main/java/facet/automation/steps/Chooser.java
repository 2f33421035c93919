package facet.automation.steps;

import facet.automation.Host;
import facet.automation.error.FacetException;
import facet.automation.keyboard.Chord;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.Choice;
import facet.automation.run.HostViewer;
import facet.automation.run.OtherMachineNeeded;
import facet.automation.run.RunOptions;
import facet.engine.BootPlan;
import facet.engine.Configuration;
import facet.engine.Environment;
import facet.engine.Machine;
import facet.engine.files.RunFiles;
import facet.engine.output.OutputPlan;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Switches a machine on, and finds the model, the RAM and the resolution that its software needs by trying. A run that
 * shows and writes nothing is its own first trial.
 */
final class Chooser {
    /** A refusal is a message, and perhaps another when the program leaves. */
    private static final int MOST_KEYS_TO_LEAVE = 2;

    private static final Host SILENT = Host.headless().withNotices(line -> {});

    private final Host host;
    private final RunFiles files;
    private final boolean bootsRom;

    Chooser(Host host, RunFiles files, boolean bootsRom) {
        this.host = host;
        this.files = files;
        this.bootsRom = bootsRom;
    }

    Driver start(RunOptions options) {
        if (!options.writesFiles() && host.frameListener() == null && host.audio() == null) {
            return startUnseen(options);
        }
        HostViewer viewer = new HostViewer(host);
        Environment environment = options.environment(files, viewer::notice);
        Configuration loaded = Configuration.of(plan(options), environment, options.outputs());
        RunOptions chosen = loaded.startsSoftware() ? options.choosing(choose(options.forTrial())) : options;
        announce(chosen.choice());
        Driver driver = Driver.switchOn(loaded.fittedTo(plan(chosen)), environment, chosen, viewer);
        return driver.settled();
    }

    private Driver startUnseen(RunOptions options) {
        Trial trial = conclude(options);
        announce(trial.options.choice());
        return trial.adopt();
    }

    private Choice choose(RunOptions options) {
        MachineOptions given = options.given();
        return given.has(MachineOption.MACHINE) && given.has(MachineOption.RAM) && given.has(MachineOption.RES)
                ? options.choice()
                : conclude(options).options.choice();
    }

    /** The last trial, on the machine that is chosen. */
    private Trial conclude(RunOptions options) {
        Trial trial = new Trial(options);
        if (trial.needed != null) {
            return conclude(options.choosing(trial.needed));
        }
        return trial.isRefusal() ? accepted(trial).orElse(trial) : trial;
    }

    /** The least machine on which the program stays, if it stays on the largest. */
    private Optional<Trial> accepted(Trial refused) {
        RunOptions options = refused.options;
        MachineOptions given = options.given();
        Configuration built = refused.driver.run().machine().configuration();
        MachineOptions none = MachineOptions.NONE;
        List<MachineOptions> screens = new ArrayList<>(List.of(none));
        List<MachineOptions> models = new ArrayList<>(List.of(none));
        List<MachineOptions> rams = new ArrayList<>(List.of(none));
        if (!given.has(MachineOption.RES) && built.boot().resolution() == Resolution.HIGH) {
            screens.addAll(List.of(none.withResolution(Resolution.LOW), none.withResolution(Resolution.MEDIUM)));
        }
        if (Choice.mayBecomeSte(given, built)) {
            models.add(none.withModel(Model.STE));
        }
        Stream.of(RamSize.values())
                .filter(ram -> !given.has(MachineOption.RAM)
                        && ram.compareTo(built.boot().ram()) > 0)
                .forEach(ram -> rams.add(none.withRam(ram)));
        MachineOptions largest = models.get(models.size() - 1).over(rams.get(rams.size() - 1));
        for (MachineOptions screen : screens) {
            if (attempt(options, screen.over(largest)).isPresent()) {
                return rams.stream()
                        .flatMap(ram ->
                                models.stream().map(model -> screen.over(model).over(ram)))
                        .flatMap(machine -> attempt(options, machine).stream())
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    private Optional<Trial> attempt(RunOptions options, MachineOptions machine) {
        Choice choice = options.choice().with(machine, "refuses to run otherwise");
        if (choice.spelling().equals(options.choice().spelling())) {
            return Optional.empty();
        }
        Trial trial = new Trial(options.choosing(choice));
        while (trial.needed != null) {
            trial = new Trial(options.choosing(trial.needed));
        }
        return Optional.of(trial).filter(tried -> tried.failure == null && !tried.isRefusal());
    }

    private BootPlan plan(RunOptions options) {
        return bootsRom ? options.boot(host) : options.boot(host).withoutRom();
    }

    private void announce(Choice choice) {
        if (!choice.reasons().isEmpty()) {
            host.notices().accept(choice.notice());
        }
    }

    /** A machine that has run until it settled, failed or showed a need. Its notices are held back. */
    private final class Trial {
        private final RunOptions options;
        private final List<String> held = new ArrayList<>();
        private final Driver driver;
        private boolean adopted;
        private @Nullable Choice needed;
        private @Nullable FacetException failure;

        Trial(RunOptions options) {
            this.options = options;
            HostViewer viewer = new HostViewer(SILENT.withNotices(this::notice).goingOnWhile(host.goesOn()));
            Environment environment = options.environment(files, viewer::notice);
            try {
                Configuration configuration = Configuration.of(plan(options), environment, OutputPlan.NONE);
                driver = Driver.switchOn(configuration, environment, options, viewer);
            } catch (FacetException refused) {
                held.forEach(host.notices());
                throw refused;
            }
            driver.evidence().restartIfShown(true);
            try {
                driver.settleFirst();
            } catch (OtherMachineNeeded other) {
                needed = other.choice();
            } catch (FacetException failed) {
                failure = failed;
            }
            driver.evidence().restartIfShown(false);
        }

        /** Whether a program that has looked at the machine ends at once, or as soon as its message is answered. */
        boolean isRefusal() {
            Machine machine = driver.run().machine();
            if (failure != null
                    || options.given().has(MachineOption.NATFEATS)
                    || !machine.needs().hasAsked()
                    || !driver.isSettled()) {
                return false;
            }
            if (!mayBeLeaving(machine)) {
                return hasEnded(machine);
            }
            Driver copy = driver.fork();
            try {
                for (int keys = 0;
                        keys < MOST_KEYS_TO_LEAVE && mayBeLeaving(copy.run().machine());
                        keys++) {
                    copy.key(Chord.parse("Return"));
                }
            } catch (FacetException crash) {
                return true;
            }
            return hasEnded(copy.run().machine());
        }

        Driver adopt() {
            adopted = true;
            held.forEach(host.notices());
            if (failure != null) {
                throw failure;
            }
            return driver;
        }

        private void notice(String line) {
            if (adopted) {
                host.notices().accept(line);
            } else {
                held.add(line);
            }
        }
    }

    private static boolean hasEnded(Machine machine) {
        return machine.programAreas().application(machine.system()).isEmpty();
    }

    private static boolean mayBeLeaving(Machine machine) {
        return !hasEnded(machine)
                && (machine.programAreas().isInAlert() || !machine.needs().usesAes());
    }
}
