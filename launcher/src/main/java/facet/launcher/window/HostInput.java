package facet.launcher.window;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadFromID;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.system.MemoryUtil.NULL;

import facet.hardware.ikbd.MouseButton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;

/** Hands SDL's events to the router. */
final class HostInput {
    private final InputRouter router;
    private final SdlPointer pointer;
    private final SdlDesktop desktop;
    private final List<Path> dropped = new ArrayList<>();

    HostInput(InputRouter router, SdlPointer pointer, SdlDesktop desktop) {
        this.router = router;
        this.pointer = pointer;
        this.desktop = desktop;
        // Where this fails there are no game pads, and the cursor keys remain.
        SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }

    void handle(SDL_Event event) {
        switch (event.type()) {
            case SDLEvents.SDL_EVENT_MOUSE_MOTION -> motion(event.motion());
            case SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN, SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP -> button(event.button());
            case SDLEvents.SDL_EVENT_WINDOW_MOUSE_ENTER, SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED ->
                router.locatePointer();
            case SDLEvents.SDL_EVENT_KEY_DOWN, SDLEvents.SDL_EVENT_KEY_UP -> key(event.key());
            case SDLEvents.SDL_EVENT_TEXT_INPUT ->
                router.text(Objects.requireNonNull(event.text().textString()));
            case SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST -> router.focusLost();
            case SDLEvents.SDL_EVENT_DROP_FILE ->
                desktop.pathOf(Objects.requireNonNull(event.drop().dataString()))
                        .ifPresent(dropped::add);
            case SDLEvents.SDL_EVENT_DROP_COMPLETE -> endDrop();
            case SDLEvents.SDL_EVENT_GAMEPAD_ADDED ->
                SDL_OpenGamepad(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> closePad(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                router.padButton(
                        event.gbutton().which(),
                        event.gbutton().button(),
                        event.gbutton().down());
            case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                router.padAxis(
                        event.gaxis().which(),
                        event.gaxis().axis(),
                        event.gaxis().value());
            default -> {}
        }
    }

    private void motion(SDL_MouseMotionEvent event) {
        float density = pointer.density();
        router.mouseMoved(pointer.toPixels(event.x(), event.y()), event.xrel() * density, event.yrel() * density);
    }

    private void button(SDL_MouseButtonEvent event) {
        if (event.button() == SDL_BUTTON_LEFT || event.button() == SDL_BUTTON_RIGHT) {
            MouseButton button = event.button() == SDL_BUTTON_LEFT ? MouseButton.LEFT : MouseButton.RIGHT;
            router.mouseButton(button, event.down(), pointer.toPixels(event.x(), event.y()));
        }
    }

    private void key(SDL_KeyboardEvent event) {
        if (event.down()) {
            router.keyDown(event.scancode(), event.key(), event.repeat(), event.mod());
        } else {
            router.keyUp(event.scancode(), event.key());
        }
    }

    private void endDrop() {
        if (!dropped.isEmpty()) {
            router.dropped(List.copyOf(dropped));
            dropped.clear();
        }
    }

    private void closePad(int id) {
        router.padRemoved(id);
        long pad = SDL_GetGamepadFromID(id);
        if (pad != NULL) {
            SDL_CloseGamepad(pad);
        }
    }
}
