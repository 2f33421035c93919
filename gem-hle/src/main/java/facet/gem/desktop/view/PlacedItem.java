package facet.gem.desktop.view;

import facet.gem.geometry.Rect;

/** An item where it is on the screen: a picture above a label, or a line of text with no picture. */
public record PlacedItem(Item item, Rect picture, Rect label) {
    static final int ICON_WIDTH = 72;
    static final int ICON_HEIGHT = 40;

    private static final int PICTURE_SIZE = 32;

    static PlacedItem icon(Item item, int x, int y) {
        Rect picture = new Rect(x + (ICON_WIDTH - PICTURE_SIZE) / 2, y, PICTURE_SIZE, PICTURE_SIZE);
        return new PlacedItem(item, picture, new Rect(x, picture.bottom(), ICON_WIDTH, ICON_HEIGHT - PICTURE_SIZE));
    }

    public Rect bounds() {
        return picture.union(label);
    }

    public boolean touches(Rect area) {
        return picture.intersects(area) || label.intersects(area);
    }
}
