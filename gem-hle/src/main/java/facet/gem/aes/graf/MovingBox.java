package facet.gem.aes.graf;

import facet.gem.aes.screen.Screen;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.state.State;

/** An outline that travels from one rectangle to another and leaves the screen as it was. */
final class MovingBox implements Task {
    private static final int POSITIONS = 8;

    private final Screen screen;
    private final Meter meter;
    private Rect from;
    private Rect to;
    private int shown;

    MovingBox(Screen screen, Meter meter, Rect from, Rect to) {
        this.screen = screen;
        this.meter = meter;
        this.from = from;
        this.to = to;
    }

    @Override
    public boolean step() {
        if (shown > 0) {
            screen.toggleOutline(position(shown - 1));
        }
        if (shown == POSITIONS) {
            return true;
        }
        screen.toggleOutline(position(shown++));
        meter.charge(Cost.BOX_SHOWN);
        return false;
    }

    private Rect position(int index) {
        return new Rect(
                between(from.x(), to.x(), index),
                between(from.y(), to.y(), index),
                between(from.width(), to.width(), index),
                between(from.height(), to.height(), index));
    }

    private static int between(int start, int end, int index) {
        return start + (end - start) * index / (POSITIONS - 1);
    }

    @Override
    public void exchange(State state) {
        from = state.value("from", from);
        to = state.value("to", to);
        shown = state.int32("shown", shown);
    }
}
