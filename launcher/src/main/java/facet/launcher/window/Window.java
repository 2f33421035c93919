package facet.launcher.window;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;

import facet.automation.live.LiveSession;
import facet.hardware.Board;
import facet.hardware.video.Frame;
import facet.launcher.audio.Speaker;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;

/** Shows a machine's frames, and plays its sound, at a real ST's speed. Use it from the process's first thread only. */
public final class Window implements AutoCloseable {
    /** A host that has fallen behind drops pictures to catch up, but never for longer than this. */
    private static final long MAX_PICTURE_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final SdlWindow picture;
    private final Speaker speaker;
    private final SDL_Event event;
    private final @Nullable HostInput input;
    private final Pacer pacer = new Pacer(Board.CPU_HZ);
    private long lastPictureNanos = System.nanoTime();
    private boolean closeRequested;

    /** The user's pointer and keys go to {@code session}, if any. Throws {@link WindowException} with no display. */
    public Window(String title, @Nullable LiveSession session) {
        picture = new SdlWindow(title);
        speaker = Speaker.open();
        event = SDL_Event.create();
        input = session == null ? null : new HostInput(picture, session);
    }

    /** Takes sound that belongs to the next frame. */
    public void hear(short[] mono, int count) {
        speaker.accept(mono, count);
    }

    /** Shows the frame, and returns when a real ST would have run {@code cycles} since it was switched on. */
    public void show(Frame frame, long cycles) {
        long now = System.nanoTime();
        long ahead = pacer.nanosAhead(cycles, now);
        speaker.play(ahead);
        if (ahead >= 0 || now - lastPictureNanos >= MAX_PICTURE_GAP_NANOS) {
            picture.show(frame);
            lastPictureNanos = System.nanoTime();
        }
        LockSupport.parkNanos(now + ahead - System.nanoTime());
        if (input != null) {
            input.setResolution(frame.resolution());
        }
        handleEvents();
    }

    public boolean isCloseRequested() {
        return closeRequested;
    }

    private void handleEvents() {
        while (SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT -> closeRequested = true;
                case SDL_EVENT_WINDOW_EXPOSED, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED, SDL_EVENT_RENDER_DEVICE_RESET ->
                    picture.invalidate();
                default -> {}
            }
            if (input != null) {
                input.handle(event);
            }
        }
    }

    @Override
    public void close() {
        speaker.close();
        picture.close();
    }
}
