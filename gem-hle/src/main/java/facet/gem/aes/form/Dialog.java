package facet.gem.aes.form;

import facet.gem.aes.event.Input;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectPainter;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.hardware.memory.Memory;
import facet.state.State;

/**
 * Shows a tree in the middle of the desktop until the user picks an EXIT button, and then puts back what it covered.
 * Its process must have taken the screen and the mouse.
 */
public final class Dialog implements Task {
    private static final int NONE = -1;
    private static final int RETURN = '\r';

    private final Memory memory;
    private final Input input;
    private final Screen screen;
    private final ObjectPainter objects;

    private int process;
    private int tree;
    private Rect covered = Rect.EMPTY;
    private byte[] coveredPixels = {};

    /** The button that is being held. */
    private int pressed = NONE;

    private Point seen = Point.ORIGIN;

    public Dialog(Memory memory, Input input, Screen screen, ObjectPainter objects, int process, int tree) {
        this.memory = memory;
        this.input = input;
        this.screen = screen;
        this.objects = objects;
        this.process = process;
        this.tree = tree;
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        if (pressed != NONE) {
            return !input.isHeld() || !input.pointer().equals(seen);
        }
        return covered.isEmpty() || input.hasClick(process) || input.hasKey(process);
    }

    @Override
    public boolean step() {
        GemObject root = GemObject.root(memory, tree);
        if (covered.isEmpty()) {
            show(root);
            return false;
        }
        Point press = pressed == NONE ? input.takeLeftClick(process) : null;
        if (press != null) {
            GemObject object = root.find(press);
            boolean exits = object != null && object.has(ObjectFlag.EXIT) && !object.has(ObjectState.DISABLED);
            pressed = object != null && exits ? object.index() : NONE;
        }
        boolean done = pressed != NONE ? followPress(root.at(pressed)) : input.hasKey(process) && takeDefault(root);
        if (done) {
            screen.restore(covered, coveredPixels);
        }
        return done;
    }

    private void show(GemObject root) {
        Rect size = root.placement();
        Point centre = screen.metrics().desktop().centre();
        root.place(
                new Rect(centre.x() - size.width() / 2, centre.y() - size.height() / 2, size.width(), size.height()));
        covered = ObjectPainter.extent(root).intersect(screen.metrics().screen());
        coveredPixels = screen.save(covered);
        objects.draw(root, GemObject.MAX_DEPTH, covered);
    }

    /** Whether the press has ended on the button. */
    private boolean followPress(GemObject button) {
        seen = input.dragPlace();
        boolean inside = button.bounds().contains(seen);
        objects.select(button, inside && input.isHeld(), covered);
        if (input.isHeld()) {
            return false;
        }
        pressed = NONE;
        return inside;
    }

    private boolean takeDefault(GemObject root) {
        return (input.takeKey() & 0xFF) == RETURN
                && root.children().stream().anyMatch(child -> child.has(ObjectFlag.DEFAULT));
    }

    @Override
    public void exchange(State state) {
        process = state.int32(process);
        tree = state.int32(tree);
        covered = covered.exchange(state);
        coveredPixels = state.blob(coveredPixels);
        pressed = state.int32(pressed);
        seen = seen.exchange(state);
    }
}
