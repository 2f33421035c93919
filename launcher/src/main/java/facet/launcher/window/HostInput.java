package facet.launcher.window;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MOUSE_ENTER;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;

import facet.automation.live.LiveSession;
import facet.hardware.video.Resolution;
import java.util.Objects;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;

/** Hands SDL's events to the mouse and the keyboard. */
final class HostInput {
    private final HostMouse mouse;
    private final HostKeyboard keyboard;

    HostInput(SdlWindow window, LiveSession guest) {
        mouse = new HostMouse(window, guest);
        keyboard = new HostKeyboard(guest::setKey);
    }

    void setResolution(Resolution resolution) {
        mouse.setResolution(resolution);
    }

    void handle(SDL_Event event) {
        switch (event.type()) {
            case SDL_EVENT_MOUSE_MOTION ->
                mouse.moved(event.motion().x(), event.motion().y());
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> button(event.button());
            case SDL_EVENT_WINDOW_MOUSE_ENTER, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED -> mouse.locate();
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(event.key());
            case SDL_EVENT_TEXT_INPUT ->
                keyboard.text(Objects.requireNonNull(event.text().textString()));
            case SDL_EVENT_WINDOW_FOCUS_LOST -> {
                keyboard.releaseAll();
                mouse.releaseAll();
            }
            default -> {}
        }
    }

    private void button(SDL_MouseButtonEvent event) {
        mouse.button(event.button(), event.down(), event.x(), event.y());
    }

    /** The ST repeats a held key by itself. */
    private void key(SDL_KeyboardEvent event) {
        if (!event.down()) {
            keyboard.keyUp(event.scancode(), event.key());
        } else if (!event.repeat()) {
            keyboard.keyDown(event.scancode(), event.key());
        }
    }
}
