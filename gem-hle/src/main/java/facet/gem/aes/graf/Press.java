package facet.gem.aes.graf;

import facet.gem.aes.event.Input;
import facet.gem.geometry.Point;
import facet.state.State;
import facet.state.Stateful;

/** A press of a mouse button that a task follows until its release. */
final class Press implements Stateful {
    private final Input input;
    private int process;

    /** Whether a button was down when the task began. */
    private boolean real;

    private Point seen = Point.ORIGIN;

    Press(Input input) {
        this.input = input;
    }

    /** A program that has learnt of the press by polling is not told of it again afterwards. */
    void begin(int follower) {
        process = follower;
        real = input.buttons() != 0;
        if (real) {
            input.takeLeftClick(process);
        }
    }

    boolean isReal() {
        return real;
    }

    boolean hasEnded() {
        return !real || input.buttons() == 0 || input.hasClick(process);
    }

    boolean hasNews() {
        return hasEnded() || !input.pointer().equals(seen);
    }

    /** Where it has got to: the pointer, or the place of its release. */
    Point follow() {
        seen = real && hasEnded() ? input.dragPlace() : input.pointer();
        return seen;
    }

    @Override
    public void exchange(State state) {
        process = state.int32("process", process);
        real = state.bool("real", real);
        seen = state.value("seen", seen);
    }
}
