package facet.tests;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.system.GuestFault;
import facet.tos.system.SystemObserver;

/** Fails the test at a fault or a notice, and ignores what is drawn. */
public class StrictObserver implements SystemObserver {
    @Override
    public void fault(GuestFault fault) {
        throw new AssertionError(fault.message());
    }

    @Override
    public void notice(String line) {
        throw new AssertionError(line);
    }

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {}

    @Override
    public void pixelsMoved(Rect from, Point to) {}
}
