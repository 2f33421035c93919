package facet.gem.aes.form;

import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.state.Id;
import facet.state.State;
import facet.tos.object.GemObject;

/** Shows a tree in the middle of the desktop, does form_do on it, and puts back what it covered. */
final class Dialog implements Task {
    private enum Phase {
        @Id("new")
        NEW,
        @Id("holding-screen")
        HOLDING_SCREEN,
        @Id("drawn")
        DRAWN,
        @Id("answered")
        ANSWERED
    }

    private final FormParts parts;
    private final Screen screen;
    private GemObject start;
    private Phase phase = Phase.NEW;
    private Rect covered = Rect.EMPTY;
    private byte[] coveredPixels = {};

    Dialog(FormParts parts, GemObject start) {
        this.parts = parts;
        this.start = start;
        screen = parts.screen();
    }

    @Override
    public boolean step() {
        switch (phase) {
            case NEW -> {
                phase = Phase.HOLDING_SCREEN;
                parts.lock().acquire(true);
            }
            case HOLDING_SCREEN -> {
                phase = Phase.DRAWN;
                show(start.at(0));
            }
            case DRAWN -> {
                phase = Phase.ANSWERED;
                parts.kernel().start(new FormDo(parts, start));
            }
            case ANSWERED -> {
                screen.restore(covered, coveredPixels);
                GemObject exit = start.at(parts.outcome().value() & ~Forms.DOUBLE_CLICK);
                if (exit.has(ObjectFlag.EXIT)) {
                    exit.set(ObjectState.SELECTED, false);
                }
                parts.pointer().giveBack();
                parts.lock().release(true);
                return true;
            }
        }
        return false;
    }

    private void show(GemObject root) {
        Forms.centre(root, screen.metrics());
        covered = ObjectPainter.extent(root).intersect(parts.wholeScreen());
        coveredPixels = screen.save(covered);
        parts.pointer().borrow();
        parts.objects().draw(root, GemObject.MAX_DEPTH, covered);
    }

    @Override
    public void exchange(State state) {
        start = state.value("start", start);
        phase = state.choice("phase", phase);
        covered = state.value("covered", covered);
        coveredPixels = state.blob("covered-pixels", coveredPixels);
    }
}
