package facet.gem.desktop.settings;

import facet.gem.geometry.Point;
import facet.state.State;
import facet.state.StateValue;

/**
 * A #M or #T line.
 *
 * @param cell its column and row among the desktop's icons
 * @param letter the drive's, or {@link #TRASH}
 */
public record IconSetting(Point cell, char letter, String label) implements StateValue<IconSetting> {
    public static final char TRASH = ' ';

    public IconSetting movedTo(Point newCell) {
        return new IconSetting(newCell, letter, label);
    }

    @Override
    public IconSetting exchange(State state) {
        return new IconSetting(
                state.value("cell", cell), (char) state.int32("letter", letter), state.text("label", label));
    }
}
