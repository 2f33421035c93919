package facet.launcher.window;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESIZED;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;

import facet.automation.live.LiveSession;
import facet.automation.live.LiveStatus.Pace;
import facet.hardware.sound.SampleSink;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.host.UserFolders;
import facet.launcher.audio.Speaker;
import facet.launcher.overlay.NoticeQueue;
import facet.launcher.overlay.Pages;
import facet.launcher.overlay.SaveFolders;
import facet.launcher.overlay.StatusBar;
import facet.launcher.settings.Look;
import facet.launcher.settings.SettingsFile;
import facet.text.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;

/** Shows a machine's frames, and plays its sound, at a real ST's speed. Use it from the process's first thread only. */
public final class Window implements AutoCloseable {
    /** A host that has fallen behind drops pictures to catch up, but never for longer than this. */
    private static final long MAX_PICTURE_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private static final int FAST_FORWARD = 8;
    /** A rewind goes back a quarter of a second each time, so four times as fast as it was played. */
    private static final int REWOUND_MOMENTS_A_SECOND = 16;

    private static final int PAUSED_FRAMES_A_SECOND = 50;

    private record Live(LiveSession session, InputRouter router, HostInput input, SdlDesktop desktop) {}

    private final SettingsFile settings;
    private final NoticeQueue noticeBoard;
    private final SdlWindow window;
    private final SdlScreen screen;
    private final Speaker speaker;
    private final SDL_Event event;
    private final @Nullable Live live;

    /** Time is counted in samples, since only its sound tells how long a frame was. */
    private final Pacer pacer = new Pacer(SampleSink.RATE);

    private final VerticalSync sync = new VerticalSync();
    private final BlankWatch blank = new BlankWatch();

    private long elapsed;
    private long frameSamples;
    private long lastPictureNanos = System.nanoTime();
    private boolean closeRequested;

    /**
     * The user works the {@code session}; without one the window only shows. What goes to {@code notices} should come
     * back on the {@code noticeBoard}. Throws {@link WindowException} with no display.
     */
    public Window(
            List<Path> media,
            Resolution first,
            @Nullable LiveSession session,
            NoticeQueue noticeBoard,
            Consumer<String> notices) {
        this.noticeBoard = noticeBoard;
        SdlVideo.start();
        settings = new SettingsFile(UserFolders.settings(), notices);
        window = new SdlWindow(titleOf(media), settings, first);
        screen = new SdlScreen(window);
        speaker = Speaker.open();
        event = SDL_Event.create();
        if (session == null) {
            live = null;
        } else {
            SdlPointer pointer = new SdlPointer(window);
            SdlDesktop desktop = new SdlDesktop(window, notices, () -> closeRequested = true);
            InputRouter router = new InputRouter(
                    session, pointer, desktop, settings, new SaveFolders(UserFolders.data()), noticeBoard);
            live = new Live(session, router, new HostInput(router, pointer, desktop), desktop);
        }
    }

    static String titleOf(List<Path> media) {
        StringJoiner names = new StringJoiner(", ", "Facet - ", "").setEmptyValue("Facet");
        media.forEach(medium -> names.add(Printable.of(Pages.nameOf(medium))));
        return names.toString();
    }

    /** Takes sound that belongs to the next frame. */
    public void hear(short[] mono, int count) {
        frameSamples += count;
        speaker.setVolume(settings.get().volume());
        speaker.accept(mono, count);
    }

    /** The same, as pairs of a left and a right sample. */
    public void hearStereo(short[] pairs, int count) {
        frameSamples += count;
        speaker.setVolume(settings.get().volume());
        speaker.acceptStereo(pairs, count);
    }

    /** Shows the frame when it is due, and then takes the user's input. */
    public void show(Frame frame) {
        Pace pace = live == null ? Pace.REAL : live.session.status().pace();
        boolean fast = pace == Pace.HURRIED || (pace == Pace.REAL && live != null && live.router.isFast());
        elapsed += switch (pace) {
            case REAL -> fast ? frameSamples / FAST_FORWARD : frameSamples;
            case HURRIED -> 0;
            case REWINDING -> SampleSink.RATE / REWOUND_MOMENTS_A_SECOND;
            case PAUSED -> SampleSink.RATE / PAUSED_FRAMES_A_SECOND;
        };
        boolean inTime = pace == Pace.REAL && !fast;
        if (inTime && sync.measure(frameSamples)) {
            sync.compareWith(settings.get().look().vsync() ? window.refreshRate() : 0);
        }
        boolean inStep = window.waitForRefresh(sync.isLocked() && !fast) && inTime;
        frameSamples = 0;
        window.setResolution(frame.resolution());
        long now = System.nanoTime();
        long ahead = pacer.nanosAhead(elapsed, now);
        if (inTime) {
            speaker.play(ahead);
        } else {
            speaker.discard();
        }
        // Drawing after the wait keeps the pictures evenly spaced, however long each took to compute.
        LockSupport.parkNanos(now + ahead - (inStep ? sync.leadNanos() : 0) - System.nanoTime());
        if ((ahead >= 0 && !fast) || now - lastPictureNanos >= MAX_PICTURE_GAP_NANOS) {
            boolean drawn = draw(frame);
            lastPictureNanos = System.nanoTime();
            if (drawn && inStep) {
                pacer.postpone(sync.pull(lastPictureNanos - (now + ahead)));
            }
        }
        if (live != null) {
            live.desktop.deliverAnswers();
            live.router.frameShown(frame.resolution());
        }
        handleEvents();
    }

    public boolean isCloseRequested() {
        return closeRequested;
    }

    private boolean draw(Frame frame) {
        long now = System.nanoTime();
        Look look = settings.get().look();
        List<String> onBlank = blank.wordOn(frame, now);
        if (live == null) {
            StatusBar bar = new StatusBar(false, noticeBoard.at(now), "", "Replaying");
            return screen.show(frame, look, bar.orSaying(onBlank.isEmpty() ? onBlank : BlankWatch.IN_REPLAY), null);
        }
        window.setTitle(live.router.title());
        return screen.show(frame, look, live.router.statusBar(now, onBlank), live.router.panel());
    }

    private void handleEvents() {
        while (SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT -> closeRequested = true;
                case SDL_EVENT_WINDOW_EXPOSED, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED, SDL_EVENT_RENDER_DEVICE_RESET ->
                    screen.invalidate();
                case SDL_EVENT_WINDOW_RESIZED ->
                    rememberSize(event.window().data1(), event.window().data2());
                default -> {}
            }
            if (live != null) {
                live.input.handle(event);
            }
        }
    }

    private void rememberSize(int width, int height) {
        if (window.hasOwnSize()) {
            settings.change(old -> old.withSize(width, height));
        }
    }

    @Override
    public void close() {
        settings.save();
        speaker.close();
        window.close();
    }
}
