package facet.gem.aes.graf;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.event.Input;
import facet.gem.aes.screen.PointerShape;
import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.tos.call.AesCall;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;

/** The graf_ calls. */
public final class GraphicsLibrary {
    private static final int PHYSICAL_WORKSTATION = 1;

    private final Kernel kernel;
    private final Screen screen;
    private final PointerShape pointer;
    private final Input input;
    private final Drags drags;
    private final Outcome outcome;

    public GraphicsLibrary(
            Kernel kernel, Screen screen, PointerShape pointer, Input input, Drags drags, Outcome outcome) {
        this.kernel = kernel;
        this.screen = screen;
        this.pointer = pointer;
        this.input = input;
        this.drags = drags;
        this.outcome = outcome;
        kernel.catalogue().add("moving-box", MovingBox.class, () -> movingBox(Rect.EMPTY, Rect.EMPTY));
    }

    public void handle(AesCall call) {
        Metrics metrics = screen.metrics();
        call.answer(
                PHYSICAL_WORKSTATION,
                metrics.cellWidth(),
                metrics.cellHeight(),
                metrics.boxWidth(),
                metrics.boxHeight());
    }

    public void mouse(AesCall call) {
        pointer.set(call.intin(0), call.intin(0) == PointerShape.USER_DEF ? call.addrin(0) : 0);
        call.answer(true);
    }

    public void mouseState(AesCall call) {
        Point place = input.pointer();
        call.answer(AesCall.OK, place.x(), place.y(), input.buttons(), input.modifiers());
    }

    public void rubberBox(AesCall call) {
        outcome.answerAfter(drags.rubberBox(call.rect(0)), call, 3);
    }

    public void dragBox(AesCall call) {
        Rect box = new Rect(call.intin(2), call.intin(3), call.intin(0), call.intin(1));
        outcome.answerAfter(drags.dragBox(box, call.rect(4)), call, 3);
    }

    public void watchBox(AesCall call) {
        outcome.answerAfter(drags.watchBox(GemObject.of(call, 1), call.intin(2), call.intin(3)), call, 1);
    }

    public void slideBox(AesCall call) {
        outcome.answerAfter(drags.slideBox(GemObject.of(call, 0), GemObject.of(call, 1), call.flag(2)), call, 1);
    }

    public void moveBox(AesCall call) {
        Rect from = new Rect(call.intin(2), call.intin(3), call.intin(0), call.intin(1));
        animate(call, from, new Rect(call.intin(4), call.intin(5), from.width(), from.height()));
    }

    public void growBox(AesCall call) {
        animate(call, call.rect(0), call.rect(4));
    }

    /** As with growBox, the small rectangle comes first. */
    public void shrinkBox(AesCall call) {
        animate(call, call.rect(4), call.rect(0));
    }

    /** Starts an outline on its way from one rectangle to the other. */
    public void animate(Rect from, Rect to) {
        kernel.start(movingBox(from, to));
    }

    private void animate(AesCall call, Rect from, Rect to) {
        animate(from, to);
        call.answer(true);
    }

    private MovingBox movingBox(Rect from, Rect to) {
        return new MovingBox(screen, kernel.meter(), from, to);
    }
}
