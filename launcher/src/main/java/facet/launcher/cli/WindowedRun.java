package facet.launcher.cli;

import facet.automation.Host;
import facet.automation.live.LiveSession;
import facet.hardware.signal.Crystal;
import facet.hardware.sound.SampleSink;
import facet.hardware.video.Frame;
import facet.launcher.window.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A machine's run in a window. The window opens with the first frame, by when the media have been accepted. */
final class WindowedRun implements AutoCloseable {
    private static final Crystal SAMPLE_CLOCK = new Crystal(SampleSink.RATE);

    private final String title;
    private final @Nullable LiveSession session;
    private final Notices notices;
    private final StopSignal signal;
    private @Nullable Window window;
    private long samples;

    /** Without a {@code session} the window only shows. */
    WindowedRun(List<Path> media, @Nullable LiveSession session, Terminal terminal) {
        StringJoiner names = new StringJoiner(", ", "Facet - ", "").setEmptyValue("Facet");
        media.forEach(medium -> names.add(String.valueOf(medium.getFileName())));
        this.title = names.toString();
        this.session = session;
        this.notices = new Notices(terminal);
        this.signal = terminal.stopSignal();
        signal.install();
    }

    Host host() {
        return notices.host().withAudio(this::hear).withFrameListener(this::show);
    }

    private void hear(short[] mono, int count) {
        samples += count;
        if (window != null) {
            window.hear(mono, count);
        }
    }

    private boolean show(Frame frame) {
        if (window == null) {
            window = new Window(title, session);
            notices.release();
        }
        // A frame does not carry its length, which the guest can change; its sound does.
        window.show(frame, SAMPLE_CLOCK.cycleOf(samples));
        return !window.isCloseRequested() && !signal.isRaised();
    }

    @Override
    public void close() {
        if (window != null) {
            window.close();
        }
    }
}
