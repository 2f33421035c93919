package facet.gem.aes;

import facet.gem.aes.call.AesCall;
import facet.gem.aes.event.Input;
import facet.gem.aes.screen.Metrics;
import facet.gem.aes.screen.PointerShape;
import facet.gem.geometry.Point;

/** The graf_ calls. */
final class GraphicsLibrary {
    private static final int PHYSICAL_WORKSTATION = 1;

    private final Metrics metrics;
    private final PointerShape pointer;
    private final Input input;

    GraphicsLibrary(Metrics metrics, PointerShape pointer, Input input) {
        this.metrics = metrics;
        this.pointer = pointer;
        this.input = input;
    }

    void handle(AesCall call) {
        call.answer(
                PHYSICAL_WORKSTATION,
                metrics.font().cellWidth(),
                metrics.font().cellHeight(),
                metrics.boxWidth(),
                metrics.boxHeight());
    }

    void mouse(AesCall call) {
        pointer.set(call.intin(0), call.addrin(0));
        call.answer(true);
    }

    void mouseState(AesCall call) {
        Point place = input.pointer();
        call.answer(AesCall.OK, place.x(), place.y(), input.buttons(), input.modifiers());
    }
}
