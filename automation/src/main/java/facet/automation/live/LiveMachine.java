package facet.automation.live;

import facet.automation.AtariSt;
import facet.automation.Cabinet;
import facet.automation.Host;
import facet.automation.media.RomFiles;
import facet.automation.options.MachineOptions;
import facet.automation.script.DeviceSteps;
import facet.automation.script.Step;
import facet.automation.snapshot.SnapshotOptions;
import facet.gem.geometry.Limits;
import facet.gem.geometry.Point;
import facet.hardware.video.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One machine of a live session, from power-on to power-off, with its recording and its past. */
final class LiveMachine implements AutoCloseable {
    private static final Step ONE_FRAME = new Step.WaitFrames(1);

    private final MachineOptions asked;
    private final AtariSt st;
    private final Cabinet cabinet;
    private final InputQueue input;
    private final Tape tape;
    private final Rewinder rewinder;
    private final PointerWatch pointer = new PointerWatch();
    private List<Path> media;

    /** The disks that {@link #media} stand for, even once a load or a rewind has replaced them. */
    private List<Path> mediaImages;

    private @Nullable Path aloneInB;
    private @Nullable Path state;
    private boolean onDefaultDisk;

    LiveMachine(MachineOptions asked, MachineOptions defaults, Host host, InputQueue input) {
        this.input = input;
        st = AtariSt.boot(SnapshotOptions.withDefaults(asked, defaults), host);
        try {
            this.asked = RomFiles.liftFromMedia(SnapshotOptions.liftFromMedia(asked));
            tape = new Tape(st, host.notices());
        } catch (RuntimeException e) {
            st.close();
            throw e;
        }
        onDefaultDisk = namesNoMedia(this.asked);
        cabinet = new Cabinet(st);
        rewinder = new Rewinder(cabinet, host.notices());
        state = this.asked.snapshot().orElse(null);
        media = state != null ? List.of() : this.asked.media();
        mediaImages = cabinet.images();
        if (state != null && !tape.isRunning()) {
            cabinet.releaseAll();
        }
    }

    static boolean namesNoMedia(MachineOptions options) {
        return options.media().isEmpty() && options.snapshot().isEmpty();
    }

    boolean isOnDefaultDisk() {
        return onDefaultDisk;
    }

    /** Whether a state or a rewind has parted every drive from its file. */
    boolean isOnCopies() {
        return (state != null || rewinder.hasPassedChange()) && cabinet.images().isEmpty();
    }

    /** What it runs from. A state has brought disks of its own in place of the media. */
    List<Path> sources() {
        return state == null
                ? media
                : Stream.concat(Stream.of(state), cabinet.images().stream()).toList();
    }

    /** The options that it was started with, and the media that it has now, but for {@link #aloneInB}. */
    MachineOptions options() {
        return asked.withMedia(
                media.stream().filter(medium -> !medium.equals(aloneInB)).toList());
    }

    /** The only disk image, if it is in drive B. As a medium it would go into drive A. */
    Optional<Path> aloneInB() {
        return Optional.ofNullable(aloneInB);
    }

    Optional<Path> chosenRom() {
        return chosenRom(asked);
    }

    /** The ROM of options that have had it lifted from their media, unless it only came in an archive with them. */
    static Optional<Path> chosenRom(MachineOptions lifted) {
        return lifted.tos().filter(rom -> !lifted.media().contains(rom));
    }

    Cabinet cabinet() {
        return cabinet;
    }

    Tape tape() {
        return tape;
    }

    PointerWatch pointer() {
        return pointer;
    }

    /** Runs the next step of input, or else one frame. */
    void advance() {
        rewinder.note();
        Step taken = input.take(st.frames());
        Step step = taken instanceof Step.Move move ? onScreen(move, st.resolution()) : taken;
        if (step == null) {
            tape.idle();
            step = ONE_FRAME;
        } else {
            tape.record(step);
        }
        Point before = st.pointer();
        step.run(st);
        input.ran(step, st.frames());
        pointer.ran(step, before, st.pointer());
    }

    /** A step at the drives or the reset button. One that is refused has taken no time, and is not recorded. */
    void operate(Step step) {
        List<Path> before = cabinet.images();
        step.run(st);
        tape.record(step);
        input.stopTyping();
        onDefaultDisk &= step instanceof DeviceSteps.Reset;
        if (!cabinet.images().equals(before)) {
            List<Path> now = new ArrayList<>(cabinet.images());
            media.stream()
                    .filter(medium -> Files.isDirectory(medium)
                            || mediaImages.stream().noneMatch(image -> image.startsWith(medium)))
                    .filter(medium -> !cabinet.images().contains(medium))
                    .forEach(now::add);
            media = List.copyOf(now);
            mediaImages = cabinet.images();
            boolean leavesB = step.equals(new DeviceSteps.Eject('A'))
                    || (step instanceof DeviceSteps.Insert insert && insert.drive() == 'B');
            aloneInB = leavesB && mediaImages.size() == 1 ? mediaImages.get(0) : null;
        }
    }

    void load(Path file) {
        st.load(file);
        state = file;
        onDefaultDisk = false;
        tape.stop(" at the loading of a state");
        rewinder.forget();
        letGo();
        if (pointer.follows()) {
            input.aimAgain();
        }
    }

    void beginRewind() {
        rewinder.begin();
    }

    /** Goes back to the moment before and shows it, or returns false if there is none. */
    boolean stepBack() {
        if (!rewinder.canStepBack()) {
            return false;
        }
        tape.stop(" at the rewind");
        rewinder.stepBack();
        letGo();
        st.waitFrames(1);
        return true;
    }

    @Override
    public void close() {
        try (st) {
            tape.close();
        }
    }

    private void letGo() {
        input.clear();
        cabinet.releaseAll();
    }

    private static Step onScreen(Step.Move move, Resolution screen) {
        return new Step.Move(
                Limits.clamp(move.x(), 0, screen.width() - 1), Limits.clamp(move.y(), 0, screen.height() - 1));
    }
}
