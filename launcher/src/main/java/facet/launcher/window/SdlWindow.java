package facet.launcher.window;

import static facet.launcher.window.SdlVideo.check;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_GetRendererName;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderVSync;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateRenderer;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayContentScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowFlags;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMinimumSize;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowTitle;
import static org.lwjgl.sdl.SDLVideo.SDL_ShowWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIDDEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MAXIMIZED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;
import static org.lwjgl.system.MemoryUtil.NULL;

import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.StatusBar;
import facet.launcher.settings.Settings;
import facet.launcher.settings.SettingsFile;
import java.nio.IntBuffer;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The native window: its size, its title, its display and its renderer. */
final class SdlWindow implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SdlWindow.class);

    private static final long FLAGS = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    private static final int LEAST_WIDTH = Viewport.SHAPE_WIDTH / 2;
    private static final int LEAST_HEIGHT = (Viewport.SHAPE_HEIGHT + StatusBar.HEIGHT) / 2;

    private final long window;
    private final long renderer;
    private final SettingsFile settings;
    private String title;
    private Resolution resolution;
    private boolean waitsForRefresh;

    /** {@link SdlVideo} must have been started; closing this stops it. */
    SdlWindow(String title, SettingsFile settings, Resolution resolution) {
        this.settings = settings;
        this.resolution = resolution;
        this.title = title;
        Rect size = initialSize(settings.get(), resolution);
        window = SDL_CreateWindow(title, size.width(), size.height(), FLAGS);
        check(window != NULL);
        SDL_SetWindowMinimumSize(window, LEAST_WIDTH, LEAST_HEIGHT);
        // Choosing a renderer may replace the native window, so it is shown only afterwards.
        renderer = nSDL_CreateRenderer(window, NULL);
        check(renderer != NULL);
        X11Title.store(window, title);
        SDL_StartTextInput(window);
        check(SDL_ShowWindow(window));
    }

    /** The remembered size, unless it was a larger desktop's. */
    private static Rect initialSize(Settings settings, Resolution resolution) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int display = SDL_GetPrimaryDisplay();
            SDL_Rect desktop = SDL_Rect.calloc(stack);
            SDL_GetDisplayUsableBounds(display, desktop);
            if (settings.width() >= LEAST_WIDTH
                    && settings.width() <= desktop.w()
                    && settings.height() >= LEAST_HEIGHT
                    && settings.height() <= desktop.h()) {
                return new Rect(0, 0, settings.width(), settings.height());
            }
            Rect room = new Rect(0, 0, desktop.w(), desktop.h());
            return Viewport.initialWindow(room, SDL_GetDisplayContentScale(display), resolution, settings.look());
        }
    }

    long handle() {
        return window;
    }

    long renderer() {
        return renderer;
    }

    void setTitle(String wanted) {
        if (!title.equals(wanted)) {
            title = wanted;
            SDL_SetWindowTitle(window, title);
            X11Title.store(window, title);
        }
    }

    /** Whether its size is the user's choice, and not the screen's. */
    boolean hasOwnSize() {
        return (SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0;
    }

    Viewport viewport() {
        Rect whole = pixels();
        return Viewport.fitting(
                whole.width(), whole.height(), resolution, settings.get().look());
    }

    /** That of the frame that is being shown. */
    void setResolution(Resolution current) {
        resolution = current;
    }

    /** Of the display that it is on; 0 if that is unknown, or if the renderer would only pretend to wait for it. */
    double refreshRate() {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
        return mode == null || "software".equals(SDL_GetRendererName(renderer)) ? 0 : mode.refresh_rate();
    }

    /** Returns whether each picture now waits for the display's refresh. */
    boolean waitForRefresh(boolean wanted) {
        if (wanted != waitsForRefresh && SDL_SetRenderVSync(renderer, wanted ? 1 : 0)) {
            waitsForRefresh = wanted;
            LOG.debug("vertical sync: {}", wanted);
        }
        return waitsForRefresh;
    }

    Rect pixels() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(window, width, height);
            return new Rect(0, 0, width.get(0), height.get(0));
        }
    }

    @Override
    public void close() {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SdlVideo.stop();
    }
}
