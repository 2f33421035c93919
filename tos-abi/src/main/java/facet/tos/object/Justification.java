package facet.tos.object;

import facet.gem.geometry.Rect;

/** The values of te_just. */
public enum Justification {
    LEFT,
    RIGHT,
    CENTRE;

    static Justification of(int code) {
        return code == RIGHT.ordinal() ? RIGHT : code == CENTRE.ordinal() ? CENTRE : LEFT;
    }

    /** The cells of {@code length} characters in {@code area}, cut down to that area. */
    public Rect place(Rect area, int length, int cellWidth, int cellHeight) {
        int width = Math.min(area.width(), length * cellWidth);
        int height = Math.min(area.height(), cellHeight);
        int spare = area.width() - width;
        int indent =
                switch (this) {
                    case LEFT -> 0;
                    case RIGHT -> spare;
                    case CENTRE -> (spare + 1) / 2;
                };
        return new Rect(area.x() + indent, area.y() + (area.height() - height + 1) / 2, width, height);
    }
}
