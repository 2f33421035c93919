package facet.gem.aes.wind;

import facet.gem.geometry.Rect;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.window.Slider;
import java.util.ArrayList;
import java.util.List;

/** What the AES keeps of one window. Handle 0 is the desktop. */
final class Window implements Stateful {
    static final int DESKTOP = 0;
    static final int SHADOW = 2;

    final int handle;
    boolean exists;
    int owner;
    int kind;
    Rect bounds = Rect.EMPTY;
    Rect previous = Rect.EMPTY;
    Rect full = Rect.EMPTY;

    /** Addresses of strings that stay in the owner's memory; 0 until they are set. */
    int name;

    int info;
    Slider horizontal = Slider.INITIAL;
    Slider vertical = Slider.INITIAL;

    /** What WF_NEXTXYWH has yet to return. */
    final List<Rect> rectanglesLeft = new ArrayList<>();

    Window(int handle) {
        this.handle = handle;
    }

    /** Its bounds with its shadow: all that it hides. */
    Rect extent() {
        return handle == DESKTOP || bounds.width() == 0 || bounds.height() == 0 ? bounds : bounds.extend(SHADOW);
    }

    boolean hasBeenPlaced() {
        return !bounds.equals(Rect.EMPTY) || !previous.equals(Rect.EMPTY);
    }

    @Override
    public void exchange(State state) {
        exists = state.bool("exists", exists);
        owner = state.int32("owner", owner);
        kind = state.int32("kind", kind);
        bounds = state.value("bounds", bounds);
        previous = state.value("previous", previous);
        full = state.value("full", full);
        name = state.int32("name", name);
        info = state.int32("info", info);
        horizontal = state.value("horizontal", horizontal);
        vertical = state.value("vertical", vertical);
        state.values("rectangles-left", rectanglesLeft, Rect.EMPTY);
    }
}
