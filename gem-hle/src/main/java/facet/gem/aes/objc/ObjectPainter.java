package facet.gem.aes.objc;

import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.screen.Screen;
import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.object.GemObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws object trees, at once as far as it can. From a user-defined object on, the drawing needs guest code and is left
 * to tasks that run before the caller's next step. So whoever draws a program's tree does that last in a step.
 */
public final class ObjectPainter {

    /** An ob_spec that keeps an object from being drawn or changed. */
    private static final int NO_SPEC = -1;

    private final Kernel kernel;
    private final Screen screen;
    private final ObjectShapes shapes;

    public ObjectPainter(Kernel kernel, Screen screen) {
        this.kernel = kernel;
        this.screen = screen;
        shapes = new ObjectShapes(screen);
        GemObject blank = GemObject.root(kernel.memory(), 0);
        kernel.catalogue().add("tree-drawing", TreeDrawing.class, () -> new TreeDrawing(blank, Rect.EMPTY));
        kernel.catalogue().add("user-drawing", UserDrawing.class, () -> userDrawing(blank, Rect.EMPTY, Rect.EMPTY, 0));
    }

    /** Draws {@code object} and its descendants down to {@code depth} levels. */
    public void draw(GemObject object, int depth, Rect clip) {
        TreeDrawing drawing = new TreeDrawing(object, clip);
        drawing.pending.add(new Pending(object.index(), object.parentOrigin(), depth));
        drawing.drawUntilUserObject();
        if (drawing.userObject != null) {
            kernel.start(drawing.userObject, drawing);
        }
    }

    /** Selects or deselects an object that is on the screen. */
    public void select(GemObject object, boolean selected, Rect clip) {
        change(object, ObjectState.SELECTED.setIn(object.state(), selected), clip);
    }

    /** Gives an object that is on the screen a new ob_state. If SELECTED changes, GEM shows no other change. */
    public void change(GemObject object, int state, Rect clip) {
        int former = object.state();
        if (former == (state & 0xFFFF) || object.spec() == NO_SPEC) {
            return;
        }
        object.setState(state);
        if (object.type() == ObjectType.USERDEF) {
            kernel.start(userDrawing(object, object.bounds(), clip, former));
        } else if (object.type() != ObjectType.ICON && ObjectState.SELECTED.isIn(former ^ state)) {
            screen.draw(clip, () -> shapes.invert(object, object.bounds()));
        } else {
            draw(object, 0, clip);
        }
    }

    /** All that drawing {@code object} may touch: its bounds with its border, outline and shadow. */
    public static Rect extent(GemObject object) {
        Rect bounds = object.bounds();
        Rect shadowed = bounds.inset(Math.min(object.thickness(), 0)).extend(object.shadowDepth());
        return object.has(ObjectState.OUTLINED) ? shadowed.union(bounds.inset(-GemObject.OUTLINE)) : shadowed;
    }

    private UserDrawing userDrawing(GemObject object, Rect bounds, Rect clip, int formerState) {
        return new UserDrawing(kernel, screen, shapes, object, bounds, clip, formerState);
    }

    /** GEM skips an object that lies clear of the clip, by a margin that allows for its outline or shadow. */
    private static boolean isNear(GemObject object, Rect bounds, Rect clip) {
        int margin = object.has(ObjectState.OUTLINED) ? GemObject.OUTLINE : 3 * Math.abs(object.thickness());
        Rect reach = bounds.inset(-margin);
        return reach.right() >= clip.x()
                && reach.bottom() >= clip.y()
                && reach.x() < clip.right()
                && reach.y() < clip.bottom();
    }

    /** An object still to be drawn, with the corner of its parent and how many levels below it are wanted. */
    private record Pending(int index, Point origin, int depth) implements StateValue<Pending> {
        @Override
        public Pending exchange(State state) {
            return new Pending(state.int32("index", index), state.value("origin", origin), state.int32("depth", depth));
        }
    }

    private final class TreeDrawing implements Task {
        /** A stack. */
        private final List<Pending> pending = new ArrayList<>();

        private GemObject root;
        private Rect clip;

        /** How many more objects may be visited, which ends the walk of a tree whose links go round in a circle. */
        private int allowance = GemObject.MAX_OBJECTS;

        /** Set only within a step. */
        private @Nullable Task userObject;

        TreeDrawing(GemObject root, Rect clip) {
            this.root = root;
            this.clip = clip;
        }

        @Override
        public boolean step() {
            drawUntilUserObject();
            screen.workstation().clip(clip);
            if (userObject != null) {
                kernel.start(userObject);
            }
            return userObject == null;
        }

        void drawUntilUserObject() {
            userObject = null;
            screen.draw(clip, () -> {
                while (userObject == null && !pending.isEmpty()) {
                    visit(pending.remove(pending.size() - 1));
                }
            });
        }

        private void visit(Pending next) {
            GemObject object = root.at(next.index());
            if (object.has(ObjectFlag.HIDETREE)) {
                return;
            }
            Rect bounds = object.placement().translate(next.origin());
            if (object.spec() != NO_SPEC && isNear(object, bounds, clip)) {
                kernel.meter().charge(Cost.OBJECT_DRAWN);
                if (object.type() == ObjectType.USERDEF) {
                    userObject = userDrawing(object, bounds, clip, object.state());
                } else {
                    shapes.draw(object, bounds);
                }
            }
            List<GemObject> children = next.depth() > 0 && allowance > 0 ? object.children() : List.of();
            allowance -= children.size();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.add(new Pending(children.get(i).index(), bounds.origin(), next.depth() - 1));
            }
        }

        @Override
        public void exchange(State state) {
            state.values("pending", pending, new Pending(0, Point.ORIGIN, 0));
            root = state.value("root", root);
            clip = state.value("clip", clip);
            allowance = state.int32("allowance", allowance);
        }
    }
}
