package facet.launcher.overlay;

import facet.gem.art.SystemFont;
import facet.hardware.video.Resolution;
import java.util.List;

/**
 * The strip below the picture: the drive light, two lines of notice, and at the right two short lines of state.
 *
 * @param state such as "PAUSED"
 * @param hint the one key that the user must know now
 */
public record StatusBar(boolean driveLight, List<String> notice, String state, String hint) {
    public static final int HEIGHT = 20;
    public static final int BACKGROUND = 0x202020;
    static final int NOTICE_COLUMNS = 61;
    static final int NOTICE_LINES = 2;

    private static final int WIDTH = Resolution.HIGH.width();
    private static final SystemFont FONT = SystemFont.MEDIUM;
    private static final int NOTICE_LEFT = 28;
    private static final int MARGIN = 4;
    private static final int LINE_HEIGHT = 9;
    private static final int LIGHT_ON = 0xFFB000;
    private static final int LIGHT_OFF = 0x484030;
    private static final int TEXT = 0xFFFFFF;
    private static final int STATE = 0xFF7060;
    private static final int HINT = 0xB0B0B0;

    /** With those lines, if it has no notice. */
    public StatusBar orSaying(List<String> lines) {
        return notice.isEmpty() ? new StatusBar(driveLight, lines, state, hint) : this;
    }

    public Canvas paint() {
        Canvas canvas = new Canvas(WIDTH, HEIGHT, BACKGROUND);
        canvas.fill(MARGIN + 2, HEIGHT / 2 - 3, 14, 6, driveLight ? LIGHT_ON : LIGHT_OFF);
        for (int i = 0; i < notice.size(); i++) {
            canvas.write(NOTICE_LEFT, topOf(i, notice.size()), notice.get(i), FONT, TEXT);
        }
        int lines = state.isEmpty() ? 1 : 2;
        canvas.write(leftOf(state), topOf(0, lines), state, FONT, STATE);
        canvas.write(leftOf(hint), topOf(lines - 1, lines), hint, FONT, HINT);
        return canvas;
    }

    private static int topOf(int line, int lines) {
        return (HEIGHT - lines * LINE_HEIGHT) / 2 + line * LINE_HEIGHT + 1;
    }

    private static int leftOf(String flushRight) {
        return WIDTH - MARGIN - flushRight.length() * FONT.cellWidth();
    }
}
