package facet.automation;

import facet.automation.debug.Debugger;
import facet.automation.error.BadInputException;
import facet.automation.error.GuestCrashException;
import facet.automation.log.Log;
import facet.automation.log.WorkstationWatcher;
import facet.automation.media.FileKind;
import facet.automation.media.Media;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.media.UserFiles;
import facet.automation.natfeats.TestReport;
import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.rom.RomGuest;
import facet.automation.screen.ConsoleStream;
import facet.automation.screen.Picture;
import facet.automation.screen.PngWriter;
import facet.automation.screen.Scene;
import facet.automation.screen.ScreenText;
import facet.automation.screen.Span;
import facet.automation.settle.Activity;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotFile;
import facet.automation.snapshot.SnapshotOptions;
import facet.automation.system.BuiltInGuest;
import facet.automation.system.GuestSystem;
import facet.automation.system.ProgramAreas;
import facet.automation.tos.TosImage;
import facet.automation.trap.PassiveMemory;
import facet.automation.trap.TrapWatcher;
import facet.automation.trap.WaryListener;
import facet.gem.BootOptions;
import facet.gem.BuiltInSystem;
import facet.gem.GuestFault;
import facet.gem.SystemObserver;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.ikbd.Ikbd;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import facet.text.Printable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A board with its system, media and observers, wired together and run a frame at a time. */
final class Machine implements AutoCloseable, Stateful {
    private static final Logger LOG = LoggerFactory.getLogger(Machine.class);

    private static final MachineOptions DEFAULTS =
            MachineOptions.NONE.withRam(RamSize.M1).withSeed(1).withClock(LocalDateTime.of(1986, 10, 1, 12, 0));

    private static final String MACHINE_SECTION = "machine";
    private static final String MEDIA_SECTION = "media";

    private final Host host;
    private final RunFiles files;
    private final Media media;
    private final MachineOptions options;
    private final GuestSystem system;
    private final Board board;
    private final Activity activity;
    private final ProgramAreas programAreas;
    private final ScreenText screenText = new ScreenText();
    private final ConsoleStream console = new ConsoleStream();
    private final DriveLight driveLight = new DriveLight();
    private final BootOptions boot;
    private final @Nullable TosImage tos;
    private final TrapWatcher traps;
    private final WorkstationWatcher workstations;
    private final Outputs outputs;
    private final Map<String, Log> logs;
    private final Debugger debugger;
    private final TestReport testReport;
    private @Nullable String crashReport;
    private boolean closed;

    /** Unless {@code bootsRom}, a ROM in the options only decides how the disks are laid out. */
    Machine(MachineOptions asked, Host host, RunFiles files, boolean bootsRom) {
        this(asked, host, files, bootsRom, null, null, false);
    }

    /** Goes on from a snapshot. */
    Machine(Snapshot snapshot, MachineOptions asked, Host host, RunFiles files) {
        this(asked, host, files, true, snapshot, null, false);
    }

    private Machine(
            MachineOptions asked,
            Host host,
            RunFiles files,
            boolean bootsRom,
            @Nullable Snapshot snapshot,
            @Nullable Machine previous,
            boolean keepsMedia) {
        this.host = host;
        this.files = files;
        if (asked.has(MachineOption.CALLS) && !asked.has(MachineOption.LOG)) {
            throw new BadInputException("--calls chooses what --log writes; give --log FILE too");
        }
        MachineOptions given = RomFiles.liftFromMedia(asked);
        if (snapshot == null) {
            media = new Media(given, host.defaultDisk(), files, this::notice);
            options = given.over(DEFAULTS.withResolution(media.isSelfBooting() ? Resolution.LOW : Resolution.HIGH));
            boot = bootOptions(options, media);
            tos = bootsRom ? media.tos() : null;
        } else {
            media = keepsMedia && previous != null ? previous.media : restoredMedia(given, snapshot);
            options = SnapshotOptions.over(given, snapshot);
            boot = snapshot.boot();
            tos = snapshot.tos();
        }
        if (previous == null) {
            files.writesOutputsOf(options);
        }
        system = tos != null ? new RomGuest(tos.rom(), boot, new Observer(), console) : builtIn(boot, media);
        board = system.board();
        if (!keepsMedia) {
            media.insert(board);
        }
        if (tos != null) {
            // A ROM would wait for an empty drive each time that it is asked.
            board.drive(1).setConnected(board.drive(1).disk() != null);
        }
        FloppySpeed safeSpeed = media.isSelfBooting() ? FloppySpeed.REAL : FloppySpeed.FAST;
        FloppySpeed speed = options.floppy().orElse(safeSpeed);
        board.setFastFloppy(speed == FloppySpeed.FAST);
        LOG.debug("system: {}; floppy speed {}", tos != null ? tos.describe() : "built in", speed);
        LOG.debug("{} {}", snapshot != null ? "restoring a machine with" : "starting with", boot);
        testReport = connectTestReport();

        traps = new TrapWatcher(board.cpu(), board.memory(), system::programAt);
        debugger = new Debugger(board, media, traps, system::programAt);
        system.watch(debugger);
        traps.add(debugger);
        activity = new Activity(
                new PassiveMemory(board.memory()), () -> board.cpu().d(0));
        traps.add(activity);
        programAreas = new ProgramAreas(new PassiveMemory(board.memory()));
        traps.add(new WaryListener(programAreas));
        workstations = new WorkstationWatcher(board.memory());
        traps.add(workstations);

        // Nothing above touches a file, so a snapshot that is refused leaves the run as it was.
        if (snapshot != null) {
            snapshot.restore(MACHINE_SECTION, this);
            if (keepsMedia) {
                media.moveTo(board);
            } else {
                media.adopt(board);
            }
        }
        if (previous != null) {
            previous.testReport.flush();
        }
        if (previous != null && !keepsMedia) {
            previous.saveDisks();
        }
        outputs = previous != null
                ? previous.outputs.movedTo(board, console)
                : new Outputs(board, console, options, host.audio());
        outputs.ports().traceWith(debugger);
        logs = outputs.startLogs(board);
        logs.forEach((section, log) -> {
            if (snapshot != null && snapshot.has(section)) {
                snapshot.restore(section, log);
            } else {
                workstations.inform(log);
            }
            traps.add(log);
        });
    }

    private Media restoredMedia(MachineOptions given, Snapshot snapshot) {
        Media restored = new Media(given, files, this::notice);
        snapshot.restore(MEDIA_SECTION, restored);
        return restored;
    }

    private TestReport connectTestReport() {
        TestReport report = new TestReport(this::notice, !host.outlivesCrashes());
        if (options.has(MachineOption.NATFEATS)) {
            report.listenTo(board);
        }
        return report;
    }

    private GuestSystem builtIn(BootOptions chosen, Media disks) {
        BuiltInSystem builtIn = new BuiltInSystem(chosen, new Observer());
        disks.mount(builtIn::mount);
        builtIn.connectConsole(console);
        return new BuiltInGuest(builtIn);
    }

    private static BootOptions bootOptions(MachineOptions options, Media media) {
        return new BootOptions(
                options.ram().orElseThrow(),
                options.resolution().orElseThrow(),
                options.seed().orElseThrow(),
                options.clock().orElseThrow(),
                media.accessories(),
                media.program(),
                !media.bootsFromLooseFiles());
    }

    MachineOptions options() {
        return options;
    }

    GuestSystem system() {
        return system;
    }

    Media media() {
        return media;
    }

    Activity activity() {
        return activity;
    }

    Ikbd ikbd() {
        return board.ikbd();
    }

    Resolution resolution() {
        return board.resolution();
    }

    long frames() {
        return board.frames();
    }

    /** Emulated time since power-on. */
    Duration time() {
        long cycles = board.clock().now();
        long nanos = cycles % Board.CPU_HZ * Duration.ofSeconds(1).toNanos() / Board.CPU_HZ;
        return Duration.ofSeconds(cycles / Board.CPU_HZ, nanos);
    }

    List<String> text() {
        return screenText.strings(system.screen());
    }

    List<Span> spans() {
        return screenText.spans(system.screen());
    }

    String console() {
        return console.text();
    }

    List<String> calls() {
        return outputs.calls();
    }

    void runFrames(long count) {
        for (long i = 0; i < count; i++) {
            advance();
            throwIfFailed();
        }
    }

    /** Runs frames until the condition holds, which it may already, or the time is up; says which. */
    boolean runUntil(BooleanSupplier condition, Duration limit) {
        Duration deadline = time().plus(limit);
        while (!condition.getAsBoolean()) {
            if (time().compareTo(deadline) >= 0) {
                return false;
            }
            runFrames(1);
        }
        return true;
    }

    Frame renderFrame() {
        Frame frame = advanceAndShow();
        throwIfFailed();
        return frame;
    }

    Scene renderScene() {
        Picture picture = Picture.of(renderFrame());
        return Scenes.of(picture, system, programAreas, screenText, activity.isAtRest());
    }

    void save(Picture picture, Path file) {
        files.writesReplaceable(file, FileKind.PICTURE);
        UserFiles.write(file, PngWriter.encode(picture));
    }

    void save(String description, Path file) {
        files.writesReplaceable(file, FileKind.OTHER);
        UserFiles.write(file, description.getBytes(StandardCharsets.UTF_8));
    }

    void notice(String line) {
        host.notices().accept(Printable.of(line));
    }

    boolean isOperatorImpatient() {
        return host.frameListener() instanceof Operator operator && operator.isImpatient();
    }

    /** A notice about steps, which means nothing to a person who gives them by hand. */
    void scriptNotice(String line) {
        if (!(host.frameListener() instanceof Operator)) {
            notice(line);
        }
    }

    @Override
    public void exchange(State state) {
        for (Stateful part : List.of(system, traps, activity, programAreas, workstations, screenText, console)) {
            part.exchange(state);
        }
    }

    /** With the sections of whoever works this machine. */
    Snapshot snapshot(Map<String, Stateful> others) {
        Map<String, Stateful> sections = new HashMap<>(others);
        sections.put(MACHINE_SECTION, this);
        sections.put(MEDIA_SECTION, media);
        sections.putAll(logs);
        return Snapshot.of(boot, tos, sections);
    }

    /** The machine that takes this one's place, and its open files. This one is not to be used or closed again. */
    Machine successor(Snapshot snapshot) {
        return new Machine(options, host, files, true, snapshot, this, false);
    }

    /** The same, for a snapshot of the media's present revision. They stay, and go on being written to their files. */
    Machine rewound(Snapshot snapshot) {
        media.flush();
        return new Machine(options, host, files, true, snapshot, this, true);
    }

    void save(Snapshot snapshot, Path file) {
        files.writesReplaceable(file, FileKind.SNAPSHOT);
        SnapshotFile.write(snapshot, file);
    }

    Snapshot read(Path file) {
        return SnapshotFile.read(file, tos);
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (outputs) {
            testReport.flush();
            saveDisks();
        }
    }

    private void saveDisks() {
        warnOfOddSectors();
        media.save();
    }

    private void warnOfOddSectors() {
        boolean saves = options.has(MachineOption.WRITE) || options.has(MachineOption.SAVE_DISK);
        if (saves && (board.drive(0).hasOddSectors() || board.drive(1).hasOddSectors())) {
            notice("the guest has formatted sectors that an image cannot hold; they are not saved");
        }
    }

    private void advance() {
        if (host.frameListener() == null && !outputs.ports().needsPictures()) {
            board.runFrame();
            endFrame();
        } else {
            advanceAndShow();
        }
    }

    private Frame advanceAndShow() {
        long start = board.clock().now();
        Frame frame = board.renderFrame();
        outputs.ports().show(frame, board.clock().now() - start);
        endFrame();
        FrameListener listener = host.frameListener();
        if (listener != null) {
            // Someone is watching the screen, and may be watching the log too.
            outputs.flush();
            if (listener instanceof Operator operator) {
                operator.driveLight(driveLight.isOn(board));
            }
            if (!listener.show(frame)) {
                throw new RunStoppedException();
            }
        }
        return frame;
    }

    private void endFrame() {
        system.frameEnded();
        testReport.frameEnded();
        if (testReport.hasExited()) {
            activity.frameEnded(List.of(), false);
        } else {
            activity.frameEnded(system.programs(), system.isBusy() || activity.awaitsWork(system::isWorkingOn));
        }
        outputs.frameEnded();
        media.frameEnded();
    }

    private void throwIfFailed() {
        String crash = crashReport;
        if (crash != null) {
            // The beam may have passed the bombs' place before they were drawn.
            advance();
            crashReport = null;
            throw new GuestCrashException(crash);
        }
        testReport.throwIfFailed();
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
                debugger.reportBrieflyIfRepeated(crash).forEach(this::notice);
            } else if (crashReport == null) {
                crashReport = String.join("\n", debugger.report(crash));
            }
        }

        @Override
        public void notice(String line) {
            Machine.this.notice(line);
        }
    }
}
