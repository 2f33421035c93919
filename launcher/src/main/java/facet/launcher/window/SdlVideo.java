package facet.launcher.window;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_FRAMEBUFFER_ACCELERATION;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_MAC_PRESS_AND_HOLD;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_RENDER_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_ALLOW_SCREENSAVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLInit.SDL_SetAppMetadata;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.system.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts SDL on a display that someone can see, and turns its failures into exceptions. */
final class SdlVideo {
    private static final Logger LOG = LoggerFactory.getLogger(SdlVideo.class);

    private static final Set<String> INVISIBLE_DRIVERS = Set.of("offscreen", "dummy", "evdev");

    /** The kernel's own drivers, Nvidia's and WSL's. */
    private static final List<Path> GPU_DEVICES =
            List.of(Path.of("/dev/dri"), Path.of("/dev/nvidiactl"), Path.of("/dev/dxg"));

    private SdlVideo() {}

    static void start() {
        try {
            initialise();
        } catch (LinkageError e) {
            throw new WindowException("SDL does not load here: " + e.getMessage());
        }
        String driver = Objects.requireNonNull(SDL_GetCurrentVideoDriver());
        LOG.debug("video driver: {}", driver);
        if (INVISIBLE_DRIVERS.contains(driver)) {
            stop();
            throw new WindowException("SDL's " + driver + " driver has no display");
        }
        // Mesa would imitate a graphics device, for 80 MB more and no faster. Wayland shows nothing without OpenGL.
        if (driver.equals(DisplayServer.X11.driver) && GPU_DEVICES.stream().noneMatch(Files::exists)) {
            LOG.debug("no graphics device: drawing in software");
            SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }

    static void stop() {
        SDL_Quit();
    }

    static void check(boolean succeeded) {
        if (!succeeded) {
            throw failure();
        }
    }

    static WindowException failure() {
        return new WindowException(String.valueOf(SDL_GetError()));
    }

    private static void initialise() {
        List<String> displays = new ArrayList<>();
        if (Platform.get() == Platform.LINUX) {
            // Left to itself, SDL would go on to the text console and then to drivers that show nothing.
            List<String> drivers = new ArrayList<>();
            for (DisplayServer server : DisplayServer.values()) {
                String display = System.getenv(server.variable);
                if (display != null && !display.isEmpty()) {
                    drivers.add(server.driver);
                    displays.add(server.variable + "=" + display);
                }
            }
            if (drivers.isEmpty()) {
                throw new WindowException("no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
            }
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, String.join(",", drivers));
        }
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        // With XInput2, a quick click arrives twice under a window manager that grabs the buttons, such as Openbox.
        SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        SDL_SetHint(SDL_HINT_MAC_PRESS_AND_HOLD, "0");
        SDL_SetAppMetadata("Facet", null, "facet");
        if (!SDL_Init(SDL_INIT_VIDEO)) {
            throw displays.isEmpty()
                    ? failure()
                    : new WindowException("no display at " + String.join(" or ", displays) + ": " + SDL_GetError());
        }
    }

    private enum DisplayServer {
        WAYLAND("WAYLAND_DISPLAY", "wayland"),
        X11("DISPLAY", "x11");

        private final String variable;
        private final String driver;

        DisplayServer(String variable, String driver) {
            this.variable = variable;
            this.driver = driver;
        }
    }
}
