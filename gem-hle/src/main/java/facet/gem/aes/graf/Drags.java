package facet.gem.aes.graf;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.event.Input;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.screen.Screen;
import facet.gem.aes.screen.ScreenLock;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.tos.object.GemObject;
import java.util.function.Supplier;

/** Makes the tasks that follow a press until its release. Each leaves its result in the {@link Outcome}. */
public final class Drags {
    private final Supplier<BoxDrag> drags;
    private final Supplier<BoxWatch> watches;

    public Drags(Kernel kernel, Screen screen, ScreenLock lock, ObjectPainter objects, Input input, Outcome outcome) {
        drags = () -> new BoxDrag(kernel, screen, lock, input, outcome);
        watches = () -> new BoxWatch(kernel, objects, screen.metrics().screen(), input, outcome);
        kernel.catalogue().add("box-drag", BoxDrag.class, drags);
        kernel.catalogue().add("box-watch", BoxWatch.class, watches);
    }

    /** graf_rubberbox, from the corner of {@code smallest}. The outcome's point is the width and the height. */
    public Task rubberBox(Rect smallest) {
        return drags.get().of(BoxDrag.Kind.RUBBER, smallest, Rect.EMPTY);
    }

    /** graf_dragbox. The outcome's point is the box's new corner. */
    public Task dragBox(Rect box, Rect limits) {
        return drags.get().of(BoxDrag.Kind.MOVE, box, limits);
    }

    /** graf_slidebox. The outcome's value is the slider's new place, from 0 to 1000. */
    public Task slideBox(GemObject track, GemObject slider, boolean vertical) {
        Rect limits = track.bounds();
        Rect box = slider.placement().translate(limits.x(), limits.y());
        return drags.get().of(vertical ? BoxDrag.Kind.SLIDE_DOWN : BoxDrag.Kind.SLIDE_ACROSS, box, limits);
    }

    /** graf_watchbox, with two values of ob_state. The outcome's value is 1 if the press ended inside, or else 0. */
    public Task watchBox(GemObject object, int insideState, int outsideState) {
        return watches.get().of(object, insideState, outsideState);
    }
}
