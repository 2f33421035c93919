package facet.gem.art;

import facet.gem.geometry.Point;

/** The pictures of the desktop, the alerts and the crash display. */
public enum Icon {
    DISK(32),
    TRASH(32),
    FOLDER(32),
    PROGRAM(32),
    DOCUMENT(32),
    FACET(32),
    /** form_alert's sign 1, an exclamation mark. */
    NOTE(32),
    /** form_alert's sign 2, a question mark. */
    WAIT(32),
    /** form_alert's sign 3, a raised hand. */
    STOP(32),
    BOMB(16);

    /** Where in {@link #DISK} the top left of the drive letter's {@link SystemFont#SMALL} cell goes. */
    public static final Point DRIVE_LETTER = new Point(8, 20);

    private static final Sheet SHEET = Sheet.load("icons.txt");

    private final int size;

    Icon(int size) {
        this.size = size;
    }

    /** The black pixels. */
    public Bitmap data() {
        return SHEET.drawing(name(), size, size);
    }

    /** The pixels that hide the background; white where the data is clear. */
    public Bitmap mask() {
        return SHEET.mask(name(), size, size);
    }
}
