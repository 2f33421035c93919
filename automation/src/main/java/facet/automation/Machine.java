package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.error.GuestCrashException;
import facet.automation.log.CallLog;
import facet.automation.log.Log;
import facet.automation.log.VdiLog;
import facet.automation.media.Media;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.media.UserFiles;
import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.port.Ports;
import facet.automation.rom.RomGuest;
import facet.automation.screen.ConsoleStream;
import facet.automation.screen.Picture;
import facet.automation.screen.PngWriter;
import facet.automation.screen.Scene;
import facet.automation.screen.ScreenText;
import facet.automation.settle.Activity;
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
import facet.text.Printable;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A board with its system, media and observers, wired together and run a frame at a time. */
final class Machine implements AutoCloseable {
    private static final MachineOptions DEFAULTS =
            MachineOptions.NONE.withRam(RamSize.M1).withSeed(1).withClock(LocalDateTime.of(1986, 10, 1, 12, 0));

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
    private final @Nullable LogFile vdiLog;
    private final @Nullable LogFile callLog;
    private final Ports ports;
    private @Nullable GuestFault fault;

    /** Unless {@code bootsRom}, a ROM in the options only decides how the disks are laid out. */
    Machine(MachineOptions asked, Host host, RunFiles files, boolean bootsRom) {
        this.host = host;
        this.files = files;
        if (asked.has(MachineOption.CALLS) && !asked.has(MachineOption.LOG)) {
            throw new BadInputException("--calls chooses what --log writes; give --log FILE too");
        }
        MachineOptions given = RomFiles.liftFromMedia(asked);
        media = new Media(given, host.defaultDisk(), files, this::notice);
        options = given.over(DEFAULTS.withResolution(media.isSelfBooting() ? Resolution.LOW : Resolution.HIGH));
        for (MachineOption option : MachineOption.values()) {
            if (option.isOutput()) {
                options.output(option).ifPresent(files::writes);
            }
        }
        TosImage tos = bootsRom ? media.tos() : null;
        system = tos != null
                ? new RomGuest(tos.rom(), bootOptions(options, media), new Observer(), console)
                : builtIn(options, media);
        board = system.board();
        media.insert(board);
        if (tos != null) {
            // A ROM would wait for an empty drive each time that it is asked.
            board.drive(1).setConnected(board.drive(1).disk() != null);
        }
        FloppySpeed safeSpeed = media.isSelfBooting() ? FloppySpeed.REAL : FloppySpeed.FAST;
        board.setFastFloppy(options.floppy().orElse(safeSpeed) == FloppySpeed.FAST);

        TrapWatcher traps = new TrapWatcher(board.cpu(), board.memory(), system::programAt);
        system.watch(traps);
        activity = new Activity(
                new PassiveMemory(board.memory()), () -> board.cpu().d(0));
        traps.add(activity);
        programAreas = new ProgramAreas(new PassiveMemory(board.memory()));
        traps.add(new WaryListener(programAreas));
        ports = new Ports(board, console, options, host.audio());
        vdiLog = logFile(MachineOption.VDI_LOG, out -> new VdiLog(board.memory(), out), traps);
        callLog = logFile(
                MachineOption.LOG,
                out -> new CallLog(board.memory(), () -> board.cpu().d(0), options.calls(), out),
                traps);
    }

    private @Nullable LogFile logFile(MachineOption option, Function<Writer, Log> start, TrapWatcher traps) {
        return options.output(option)
                .map(file -> new LogFile(file, start, traps))
                .orElse(null);
    }

    private GuestSystem builtIn(MachineOptions chosen, Media disks) {
        BuiltInSystem builtIn = new BuiltInSystem(bootOptions(chosen, disks), new Observer());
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
                media.program());
    }

    MachineOptions options() {
        return options;
    }

    GuestSystem system() {
        return system;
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

    String console() {
        return console.text();
    }

    void runFrames(long count) {
        for (long i = 0; i < count; i++) {
            advance();
            throwIfCrashed();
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
        throwIfCrashed();
        return frame;
    }

    Scene renderScene() {
        Picture picture = Picture.of(renderFrame());
        return new Scene(
                picture, programAreas.visibleOn(system), screenText.glyphs(system.screen()), system.pointerBounds());
    }

    void save(Picture picture, Path file) {
        files.writesPicture(file);
        UserFiles.write(file, PngWriter.encode(picture));
    }

    void notice(String line) {
        host.notices().accept(Printable.of(line));
    }

    @Override
    public void close() {
        try (vdiLog;
                callLog;
                ports) {
            warnOfOddSectors();
            media.save();
        }
    }

    private void warnOfOddSectors() {
        boolean saves = options.has(MachineOption.WRITE) || options.has(MachineOption.SAVE_DISK);
        if (saves && (board.drive(0).hasOddSectors() || board.drive(1).hasOddSectors())) {
            notice("the guest has formatted sectors that an ST or MSA image cannot hold; they are not saved");
        }
    }

    private void advance() {
        if (host.frameListener() == null) {
            board.runFrame();
            endFrame();
        } else {
            advanceAndShow();
        }
    }

    private Frame advanceAndShow() {
        Frame frame = board.renderFrame();
        endFrame();
        FrameListener listener = host.frameListener();
        if (listener != null) {
            // Someone is watching the screen, and may be watching the log too.
            if (vdiLog != null) {
                vdiLog.flush();
            }
            if (callLog != null) {
                callLog.flush();
            }
            ports.flush();
            if (!listener.show(frame)) {
                throw new RunStoppedException();
            }
        }
        return frame;
    }

    private void endFrame() {
        system.frameEnded();
        activity.frameEnded(system.programs(), system.isBusy());
        ports.frameEnded();
    }

    private void throwIfCrashed() {
        GuestFault crash = fault;
        if (crash != null) {
            // The beam may have passed the bombs' place before they were drawn.
            advance();
            fault = null;
            throw new GuestCrashException(Printable.of(crash.message()));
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
                notice(crash.message());
            } else if (fault == null) {
                fault = crash;
            }
        }

        @Override
        public void notice(String line) {
            Machine.this.notice(line);
        }
    }
}
