package facet.launcher.cli;

import facet.automation.Host;
import facet.automation.live.LiveSession;
import facet.hardware.glue.FrameTiming;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.launcher.window.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A machine's run in a window. The window opens with the first frame, by when the media have been accepted. */
final class WindowedRun implements AutoCloseable {
    private final String title;
    private final @Nullable LiveSession session;
    private final Notices notices;
    private final StopSignal signal;
    private @Nullable Window window;
    private long cycles;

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
        return notices.host().withFrameListener(this::show);
    }

    private boolean show(Frame frame) {
        if (window == null) {
            window = new Window(title, session);
            notices.release();
        }
        // A frame does not carry its length, so this is the rate that the built-in system sets for its monitor.
        boolean isMonochrome = frame.resolution().monitor() == Monitor.MONOCHROME;
        cycles += (isMonochrome ? FrameTiming.HZ_71 : FrameTiming.HZ_60).cyclesPerFrame();
        window.show(frame, cycles);
        return !window.isCloseRequested() && !signal.isRaised();
    }

    @Override
    public void close() {
        if (window != null) {
            window.close();
        }
    }
}
