package facet.launcher.window;

import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.charset.StandardCharsets;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;

/**
 * SDL gives X11's WM_NAME the locale's encoding as its type, which tools such as {@code xdotool search} cannot read.
 * This stores it as plain Latin-1. Window managers still show the Unicode title, _NET_WM_NAME.
 */
final class X11Title {
    private X11Title() {}

    /** Does nothing on other window systems. */
    static void store(long sdlWindow, String title) {
        int properties = SDL_GetWindowProperties(sdlWindow);
        long display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
        if (display == NULL) {
            return;
        }
        long window = SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0);
        try (SharedLibrary xlib = APIUtil.apiCreateLibrary("libX11.so.6");
                MemoryStack stack = MemoryStack.stackPush()) {
            long name = memAddress(stack.bytes((title + '\0').getBytes(StandardCharsets.ISO_8859_1)));
            JNI.invokePPPI(display, window, name, APIUtil.apiGetFunctionAddress(xlib, "XStoreName"));
        }
    }
}
