package facet.launcher.window;

import static org.lwjgl.sdl.SDLMouse.SDL_GetMouseFocus;
import static org.lwjgl.sdl.SDLMouse.SDL_GetMouseState;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_SetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_WarpMouseInWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMouseGrab;

import facet.gem.geometry.Point;
import java.nio.FloatBuffer;
import java.util.Optional;
import org.lwjgl.system.MemoryStack;

/** The host's pointer, through SDL, whose coordinates are coarser than pixels on some HiDPI screens. */
record SdlPointer(SdlWindow window) implements HostPointer {
    /** Host pixels for each unit of SDL's coordinates. */
    float density() {
        return SDL_GetWindowPixelDensity(window.handle());
    }

    Point toPixels(float x, float y) {
        return new Point((int) Math.floor(x * density()), (int) Math.floor(y * density()));
    }

    @Override
    public Viewport viewport() {
        return window.viewport();
    }

    @Override
    public Optional<Point> position() {
        if (SDL_GetMouseFocus() != window.handle()) {
            return Optional.empty();
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FloatBuffer x = stack.mallocFloat(1);
            FloatBuffer y = stack.mallocFloat(1);
            SDL_GetMouseState(x, y);
            return Optional.of(toPixels(x.get(0), y.get(0)));
        }
    }

    @Override
    public void warp(Point position) {
        SDL_WarpMouseInWindow(window.handle(), position.x() / density(), position.y() / density());
    }

    @Override
    public void setVisible(boolean visible) {
        if (visible) {
            SDL_ShowCursor();
        } else {
            SDL_HideCursor();
        }
    }

    /** X11 has no relative mode without XInput2, which {@link SdlVideo} turns off. */
    @Override
    public boolean capture() {
        SDL_SetWindowMouseGrab(window.handle(), true);
        return SDL_SetWindowRelativeMouseMode(window.handle(), true);
    }

    @Override
    public void release() {
        SDL_SetWindowRelativeMouseMode(window.handle(), false);
        SDL_SetWindowMouseGrab(window.handle(), false);
    }
}
