package facet.gem.aes.graf;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.event.Input;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.object.GemObject;

/**
 * Gives an object one state while the pointer is inside it and another while it is outside, until the button is
 * released. With no button down the object counts as picked, which is how programs work a button from the keyboard.
 */
final class BoxWatch implements Task {
    private final Kernel kernel;
    private final ObjectPainter objects;
    private final Rect screen;
    private final Outcome outcome;
    private final Press press;

    private GemObject object;
    private int insideState;
    private int outsideState;
    private boolean started;
    private boolean inside = true;
    private boolean ended;

    BoxWatch(Kernel kernel, ObjectPainter objects, Rect screen, Input input, Outcome outcome) {
        this.kernel = kernel;
        this.objects = objects;
        this.screen = screen;
        this.outcome = outcome;
        press = new Press(input);
        object = GemObject.root(kernel.memory(), 0);
    }

    BoxWatch of(GemObject watched, int whileInside, int whileOutside) {
        object = watched;
        insideState = whileInside;
        outsideState = whileOutside;
        return this;
    }

    @Override
    public boolean yields() {
        return started && !ended;
    }

    @Override
    public boolean isReady() {
        return !yields() || press.hasNews();
    }

    /** The result is left a step after the last drawing, which may be guest code that makes calls of its own. */
    @Override
    public boolean step() {
        if (ended) {
            outcome.set(inside ? 1 : 0);
            return true;
        }
        if (!started) {
            started = true;
            press.begin(kernel.currentProcess());
        }
        inside = !press.isReal() || object.bounds().contains(press.follow());
        ended = press.hasEnded();
        objects.change(object, inside ? insideState : outsideState, screen);
        return false;
    }

    @Override
    public void exchange(State state) {
        state.part("press", press);
        object = state.value("object", object);
        insideState = state.int32("inside-state", insideState);
        outsideState = state.int32("outside-state", outsideState);
        started = state.bool("started", started);
        inside = state.bool("inside", inside);
        ended = state.bool("ended", ended);
    }
}
