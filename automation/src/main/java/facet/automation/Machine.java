package facet.automation;

import facet.automation.log.Log;
import facet.automation.media.Media;
import facet.automation.media.MediaUse;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotFile;
import facet.automation.system.GuestSystem;
import facet.hardware.Board;
import facet.hardware.ikbd.Ikbd;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.Stateful;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A watched system with its media and outputs, run a frame at a time. */
final class Machine implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Machine.class);

    private static final String MACHINE_SECTION = "machine";

    private final Blueprint blueprint;
    private final Host host;
    private final RunFiles files;
    private final WatchedSystem guest;
    private final Board board;
    private final Outputs outputs;
    private final Map<String, Log> logs;
    private final DriveLight driveLight = new DriveLight();
    private boolean closed;

    private Machine(
            Blueprint blueprint,
            Host host,
            RunFiles files,
            WatchedSystem guest,
            Outputs outputs,
            @Nullable Snapshot snapshot) {
        this.blueprint = blueprint;
        this.host = host;
        this.files = files;
        this.guest = guest;
        this.outputs = outputs;
        board = guest.board();
        logs = guest.feed(outputs, snapshot);
    }

    static Machine switchOn(Blueprint blueprint, Host host, RunFiles files) {
        WatchedSystem guest = new WatchedSystem(blueprint, host);
        blueprint.insertFloppies(guest.board());
        LOG.debug("starting with {}", blueprint.boot());
        files.makeWayForOutputsOf(blueprint.options(), host::notice);
        Outputs outputs = new Outputs(guest.board(), guest.console(), blueprint.options(), host.audio());
        return new Machine(blueprint, host, files, guest, outputs, null);
    }

    static Machine resume(Snapshot snapshot, MachineOptions asked, Host host, RunFiles files) {
        files.writesOutputsOf(asked);
        Blueprint blueprint = Blueprint.of(snapshot, asked, host, files);
        WatchedSystem guest = restoreWithDisks(snapshot, blueprint, host);
        files.makeWayForOutputsOf(asked, host::notice);
        Outputs outputs = new Outputs(guest.board(), guest.console(), blueprint.options(), host.audio());
        return new Machine(blueprint, host, files, guest, outputs, snapshot);
    }

    /** The machine that takes this one's place, and its open files. This one is not to be used or closed again. */
    Machine successor(Snapshot snapshot) {
        Blueprint next = Blueprint.of(snapshot, options(), host, files);
        WatchedSystem restored = restoreWithDisks(snapshot, next, host);
        // Nothing above touches a file, so a snapshot that is refused leaves the run as it was.
        guest.finish();
        saveDisks();
        return handOver(next, restored, snapshot);
    }

    /** The same, for a snapshot of the media's present revision. They stay, and go on being written to their files. */
    Machine rewound(Snapshot snapshot) {
        media().changes().flush();
        Blueprint next = blueprint.at(snapshot);
        WatchedSystem restored = new WatchedSystem(next, host);
        restore(snapshot, restored);
        media().moveTo(restored.board());
        guest.finish();
        return handOver(next, restored, snapshot);
    }

    private static WatchedSystem restoreWithDisks(Snapshot snapshot, Blueprint blueprint, Host host) {
        WatchedSystem guest = new WatchedSystem(blueprint, host);
        blueprint.insertFloppies(guest.board());
        restore(snapshot, guest);
        blueprint.media().adopt(guest.board());
        return guest;
    }

    private static void restore(Snapshot snapshot, WatchedSystem guest) {
        LOG.debug("restoring a machine with {}", snapshot.boot());
        snapshot.restore(MACHINE_SECTION, guest);
        guest.comesFrom(snapshot.origin());
    }

    private Machine handOver(Blueprint next, WatchedSystem restored, Snapshot snapshot) {
        outputs.ports().connect(restored.board(), restored.console());
        return new Machine(next, host, files, restored, outputs, snapshot);
    }

    /** With the sections of whoever works this machine. */
    Snapshot snapshot(Map<String, Stateful> others) {
        Map<String, Stateful> sections = new HashMap<>(others);
        sections.put(MACHINE_SECTION, guest);
        sections.put(Blueprint.MEDIA_SECTION, media());
        sections.putAll(logs);
        return Snapshot.of(blueprint.boot(), blueprint.tos(), sections);
    }

    Snapshot read(Path file) {
        return SnapshotFile.read(file, blueprint.tos());
    }

    MachineOptions options() {
        return blueprint.options();
    }

    Media media() {
        return blueprint.media();
    }

    Host host() {
        return host;
    }

    StepFiles files() {
        return new StepFiles(files, host::notice);
    }

    WatchedSystem guest() {
        return guest;
    }

    GuestSystem system() {
        return guest.system();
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

    List<String> calls() {
        return outputs.calls();
    }

    void runFrames(long count) {
        for (long i = 0; i < count; i++) {
            advance();
            throwIfFailed();
        }
    }

    void runFor(Duration time) {
        runUntil(() -> false, time);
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

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (outputs) {
            guest.finish();
            saveDisks();
        }
    }

    private void saveDisks() {
        warnOfOddSectors();
        media().save();
    }

    private void warnOfOddSectors() {
        boolean saves = host.use() != MediaUse.TEST
                || options().has(MachineOption.WRITE)
                || options().has(MachineOption.SAVE_DISK);
        if (saves && (board.drive(0).hasOddSectors() || board.drive(1).hasOddSectors())) {
            host.notice("the guest has formatted sectors that an image cannot hold; they are not saved");
        }
    }

    private void advance() {
        if (host.frameListener() == null && !outputs.ports().needsPictures()) {
            guest.runFrame();
            endFrame();
        } else {
            advanceAndShow();
        }
    }

    private Frame advanceAndShow() {
        long start = board.clock().now();
        Frame frame = guest.renderFrame();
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
        guest.frameEnded();
        outputs.ports().frameEnded();
        media().frameEnded();
        if (!host.goesOn().getAsBoolean()) {
            throw new RunStoppedException();
        }
    }

    private void throwIfFailed() {
        if (guest.hasCrashed()) {
            // The beam may have passed the bombs' place before they were drawn.
            advance();
        }
        guest.throwIfFailed();
    }
}
