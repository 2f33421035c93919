package facet.gem.aes.form;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.event.Input;
import facet.gem.aes.graf.Drags;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.screen.PointerShape;
import facet.gem.aes.screen.Screen;
import facet.gem.aes.screen.ScreenLock;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;

/** The parts of the AES that a form's tasks work with. */
public record FormParts(
        Kernel kernel,
        Screen screen,
        ScreenLock lock,
        PointerShape pointer,
        ObjectPainter objects,
        Input input,
        Drags drags,
        Outcome outcome,
        Runnable bell) {
    /** What a form's objects are clipped to when they change. */
    Rect belowMenuBar() {
        return screen.metrics().desktop();
    }

    Rect wholeScreen() {
        return screen.metrics().screen();
    }
}
