package facet.gem.aes.event;

import facet.gem.geometry.Point;

/** Who gets the input while nobody has taken the mouse. */
public interface Focus {
    int keyboardOwner();

    int ownerOfClickAt(Point place);
}
