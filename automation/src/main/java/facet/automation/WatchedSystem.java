package facet.automation;

import facet.automation.debug.Debugger;
import facet.automation.error.FacetException;
import facet.automation.error.GuestCrashException;
import facet.automation.log.Log;
import facet.automation.log.WorkstationWatcher;
import facet.automation.natfeats.TestReport;
import facet.automation.options.MachineOption;
import facet.automation.screen.ConsoleStream;
import facet.automation.screen.Picture;
import facet.automation.screen.Scene;
import facet.automation.screen.ScreenText;
import facet.automation.screen.Span;
import facet.automation.settle.Activity;
import facet.automation.snapshot.Origin;
import facet.automation.snapshot.Snapshot;
import facet.automation.system.ExpectedLoads;
import facet.automation.system.GuestSystem;
import facet.automation.system.ProgramAreas;
import facet.automation.trap.PassiveMemory;
import facet.automation.trap.TrapWatcher;
import facet.automation.trap.WaryListener;
import facet.gem.GuestFault;
import facet.gem.SystemObserver;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.memory.Memory;
import facet.hardware.video.Frame;
import facet.state.State;
import facet.state.Stateful;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A guest system with all that watches it: its calls, its text, whether it is at rest, and how it fails. */
final class WatchedSystem implements Stateful {
    private final Host host;
    private final GuestSystem system;
    private final ExpectedLoads loads;
    private final TestReport testReport;
    private final TrapWatcher traps;
    private final Debugger debugger;
    private final Activity activity;
    private final ProgramAreas programAreas;
    private final WorkstationWatcher workstations;
    private final ScreenText screenText = new ScreenText();
    private final ConsoleStream console = new ConsoleStream();
    private @Nullable String crashReport;
    private boolean hasFailed;
    private Origin origin = Origin.POWER_ON;

    WatchedSystem(Blueprint blueprint, Host host) {
        this.host = host;
        loads = new ExpectedLoads(
                blueprint.boot(), blueprint.media().chosenAccessories(), host::notice, !host.outlivesCrashes());
        system = blueprint.build(new Observer(), console);
        Board board = system.board();
        testReport = new TestReport(host::notice, !host.outlivesCrashes());
        if (blueprint.options().has(MachineOption.NATFEATS)) {
            testReport.listenTo(board);
        }

        Memory memory = new PassiveMemory(board.memory());
        traps = new TrapWatcher(board.cpu(), board.memory(), system::programAt);
        debugger = new Debugger(board, blueprint.media(), traps, system::programAt);
        activity = new Activity(memory, () -> board.cpu().d(0));
        programAreas = new ProgramAreas(memory);
        workstations = new WorkstationWatcher(board.memory());
        system.watch(debugger);
        traps.add(debugger);
        traps.add(activity);
        traps.add(new WaryListener(programAreas));
        traps.add(workstations);
        String program = blueprint.boot().run();
        if (program != null && blueprint.options().has(MachineOption.NATFEATS)) {
            traps.add(testReport.endOf(program, memory));
        }
    }

    GuestSystem system() {
        return system;
    }

    Board board() {
        return system.board();
    }

    Activity activity() {
        return activity;
    }

    ConsoleStream console() {
        return console;
    }

    List<String> text() {
        return origin.guard(() -> screenText.strings(system.screen()));
    }

    List<Span> spans() {
        return origin.guard(() -> screenText.spans(system.screen()));
    }

    /** {@code picture} is that of the frame that has just ended. */
    Scene scene(Picture picture) {
        return Scenes.of(picture, system, programAreas, screenText);
    }

    /** Starts the outputs' trace and logs, which go on from any in the snapshot. Returns the logs by section. */
    Map<String, Log> feed(Outputs outputs, @Nullable Snapshot snapshot) {
        outputs.ports().traceWith(debugger);
        Map<String, Log> logs = outputs.startLogs(board());
        logs.forEach((section, log) -> {
            if (snapshot != null && snapshot.has(section)) {
                snapshot.restore(section, log);
            } else {
                workstations.inform(log);
            }
            log.useLineA(system::lineA);
            traps.add(log);
        });
        return logs;
    }

    Origin origin() {
        return origin;
    }

    /** Steps look for the pointer between frames, so a file must not leave that nowhere. */
    void comesFrom(Origin source) {
        origin = source;
        origin.guard(system::pointerBounds);
    }

    void runFrame() {
        origin.run(board()::runFrame);
    }

    Frame renderFrame() {
        return origin.guard(board()::renderFrame);
    }

    void frameEnded() {
        origin.run(this::tellWatchers);
    }

    private void tellWatchers() {
        system.frameEnded();
        loads.frameEnded(system, programAreas, activity.isAtRest());
        testReport.frameEnded();
        if (testReport.hasExited()) {
            activity.frameEnded(List.of(), false);
        } else {
            activity.frameEnded(system.programs(), system.isBusy() || activity.awaitsWork(system::isWorkingOn));
        }
    }

    /** Whether {@link #throwIfFailed} has a crash to throw. */
    boolean hasCrashed() {
        return crashReport != null;
    }

    /** Throws each failure once, so that the machine can still be used. */
    void throwIfFailed() {
        String crash = crashReport;
        crashReport = null;
        try {
            if (crash != null) {
                throw new GuestCrashException(crash);
            }
            loads.throwIfFailed();
            testReport.throwIfFailed();
        } catch (FacetException failure) {
            hasFailed = true;
            throw failure;
        }
    }

    /** Whether {@link #throwIfFailed} has ever thrown. */
    boolean hasFailed() {
        return hasFailed;
    }

    /** Whether a test program has given its verdict through NatFeats. */
    boolean hasExited() {
        return testReport.hasExited();
    }

    /** Which program or accessory of the user's the system has not come to, and why. */
    Optional<String> outstandingLoad() {
        return loads.outstanding(system, programAreas);
    }

    /** Passes on the rest of what a test program has printed. */
    void finish() {
        testReport.flush();
    }

    @Override
    public void exchange(State state) {
        for (Stateful part : List.of(system, traps, activity, programAreas, workstations, screenText, console)) {
            part.exchange(state);
        }
        if (state.restoring()) {
            loads.restored(system);
        }
    }

    private final class Observer implements SystemObserver {
        @Override
        public void textDrawn(String text, Rect cells, Rect clip) {
            screenText.drawn(system.screen(), text, cells, clip);
        }

        @Override
        public void pixelsMoved(Rect from, Point to) {
            screenText.moved(system.screen(), from, to);
        }

        @Override
        public void fault(GuestFault crash) {
            system.programs().stream()
                    .filter(program -> program.name().equals(crash.program()))
                    .forEach(activity::faulted);
            if (host.outlivesCrashes()) {
                debugger.reportBrieflyIfRepeated(crash).forEach(host::notice);
            } else if (crashReport == null) {
                crashReport = String.join("\n", debugger.report(crash));
            }
        }

        @Override
        public void loaded(String path) {
            loads.loaded(path);
        }

        @Override
        public void notLoaded(String path, String cause) {
            loads.notLoaded(path, cause);
        }

        @Override
        public void notice(String line) {
            host.notice(line);
        }
    }
}
