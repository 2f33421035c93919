package facet.launcher.window;

import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLMouse.SDL_GetMouseFocus;
import static org.lwjgl.sdl.SDLMouse.SDL_GetMouseState;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;

import facet.automation.live.LiveSession;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryStack;

/** Keeps the guest's pointer under the host's. While a button is held, SDL reports positions beyond the window too. */
final class HostMouse {
    private final SdlWindow window;
    private final LiveSession guest;
    private Resolution resolution = Resolution.HIGH;

    HostMouse(SdlWindow window, LiveSession guest) {
        this.window = window;
        this.guest = guest;
    }

    void setResolution(Resolution current) {
        if (resolution != current) {
            resolution = current;
            locate();
        }
    }

    /** For when the picture has changed under a pointer that has not moved. */
    void locate() {
        if (SDL_GetMouseFocus() == window.handle()) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                FloatBuffer x = stack.mallocFloat(1);
                FloatBuffer y = stack.mallocFloat(1);
                SDL_GetMouseState(x, y);
                moved(x.get(0), y.get(0));
            }
        }
    }

    /** Returns whether that position is on the picture. */
    boolean moved(float windowX, float windowY) {
        Viewport viewport = window.viewport();
        float x = windowX * window.pixelDensity();
        float y = windowY * window.pixelDensity();
        Point pixel = viewport.toGuest(x, y, resolution);
        guest.move(pixel.x(), pixel.y());
        boolean onPicture = viewport.contains(x, y);
        if (onPicture) {
            SDL_HideCursor();
        } else {
            SDL_ShowCursor();
        }
        return onPicture;
    }

    void button(int sdlButton, boolean down, float windowX, float windowY) {
        if (sdlButton != SDL_BUTTON_LEFT && sdlButton != SDL_BUTTON_RIGHT) {
            return;
        }
        MouseButton button = sdlButton == SDL_BUTTON_LEFT ? MouseButton.LEFT : MouseButton.RIGHT;
        // A press aims again, since the guest may have moved its pointer itself. One on the black bars is no click.
        if (!down || moved(windowX, windowY)) {
            guest.setButton(button, down);
        }
    }

    void releaseAll() {
        for (MouseButton button : MouseButton.values()) {
            guest.setButton(button, false);
        }
    }
}
