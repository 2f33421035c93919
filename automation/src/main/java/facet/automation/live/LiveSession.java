package facet.automation.live;

import facet.automation.AtariSt;
import facet.automation.FrameListener;
import facet.automation.Host;
import facet.automation.RunStoppedException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Recorder;
import facet.automation.script.Step;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One machine driven by a person. Their input becomes a script's raw steps, which run exactly as a replay runs them,
 * so a recording needs no timing of its own. Input may be given at any time and from any thread.
 */
public final class LiveSession {
    private final InputQueue input = new InputQueue();
    private boolean booted;
    private boolean stopping;

    /** Sends the pointer to that pixel of the ST's screen, or to the nearest. */
    public void move(int x, int y) {
        input.move(x, y);
    }

    public void setButton(MouseButton button, boolean down) {
        input.setButton(button, down);
    }

    /** A repeated press is ignored: the guest repeats keys by itself. */
    public void setKey(Key key, boolean down) {
        input.setKey(key, down);
    }

    /**
     * Boots and runs until the host's frame listener says stop. Unless the options say otherwise the seed is fresh and
     * the clock is the host's. A guest's crash is only a notice, and changed disks are written back.
     */
    public void run(MachineOptions options, Host host) {
        FrameListener display = host.frameListener();
        if (display == null) {
            throw new IllegalArgumentException("a live session needs a frame listener to end it");
        }
        Host live = host.outlivingCrashes().withFrameListener(frame -> show(display, frame));
        try (AtariSt st = AtariSt.boot(options.over(liveDefaults()), live);
                Recorder recording = Recorder.ifAsked(st)) {
            booted = true;
            play(st, recording);
        } catch (RunStoppedException e) {
            // Stopped while booting, so there is no input to record.
        }
    }

    private static MachineOptions liveDefaults() {
        return MachineOptions.NONE
                .with(MachineOption.WRITE)
                .withSeed(ThreadLocalRandom.current().nextInt())
                .withClock(LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS));
    }

    /** A step that has begun runs to its end, as it will in the replay. */
    private boolean show(FrameListener display, Frame frame) {
        stopping = stopping || !display.show(frame);
        return booted || !stopping;
    }

    private void play(AtariSt st, @Nullable Recorder recording) {
        long idleFrames = 0;
        while (!stopping) {
            Step step = input.take(st.frames());
            if (step == null) {
                st.waitFrames(1);
                idleFrames++;
                continue;
            }
            step = step instanceof Step.Move move ? onScreen(move, st.resolution()) : step;
            writeWait(recording, idleFrames);
            idleFrames = 0;
            if (recording != null) {
                recording.record(step);
            }
            step.run(st);
            input.ran(step, st.frames());
        }
        writeWait(recording, idleFrames);
    }

    private static void writeWait(@Nullable Recorder recording, long frames) {
        if (recording != null && frames > 0) {
            recording.record(new Step.WaitFrames(frames));
        }
    }

    private static Step onScreen(Step.Move move, Resolution screen) {
        return new Step.Move(
                Math.max(0, Math.min(move.x(), screen.width() - 1)),
                Math.max(0, Math.min(move.y(), screen.height() - 1)));
    }
}
