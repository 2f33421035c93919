package facet.tos.system;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;

/** Hears what a model of the screen's text needs, from programs' calls and the system's own drawing alike. */
public interface DrawingObserver {
    /** After upright text is drawn. {@code cells} holds one cell of equal width for each character. */
    void textDrawn(String text, Rect cells, Rect clip);

    /** After a plain copy from the screen to the screen. */
    void pixelsMoved(Rect from, Point to);
}
