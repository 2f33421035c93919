package facet.gem.desktop.settings;

import facet.gem.geometry.Point;
import facet.state.State;

/**
 * A #M or #T line.
 *
 * @param cell its column and row among the desktop's icons
 * @param letter the drive's, or {@link #TRASH}
 */
public record IconSetting(Point cell, char letter, String label) {
    public static final char TRASH = ' ';

    public IconSetting movedTo(Point newCell) {
        return new IconSetting(newCell, letter, label);
    }

    public IconSetting exchange(State state) {
        return new IconSetting(cell.exchange(state), (char) state.int32(letter), state.text(label));
    }
}
