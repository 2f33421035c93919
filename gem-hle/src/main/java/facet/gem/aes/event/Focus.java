package facet.gem.aes.event;

import facet.gem.geometry.Point;

/** Who gets the input while nobody has taken the mouse. */
public interface Focus {
    int keyboardOwner();

    boolean hasOpenWindow(int process);

    /** Says whose a press at {@code place} is. The keyboard may follow it. */
    int takePress(Point place);
}
