package facet.launcher.window;

/** The gaps between a tube's lines, as a shade of grey for each row of the host's. */
final class Scanlines {
    private static final double DEPTH = 0.4;

    /** With fewer, the gaps would beat against the rows. */
    private static final int FEWEST_ROWS_A_LINE = 2;

    private Scanlines() {}

    /** The brightest place is a quarter of the way down a line, so that two rows give a light and a dark one. */
    static int[] shades(int rows, int lines) {
        int[] shades = new int[rows];
        double depth = rows < FEWEST_ROWS_A_LINE * lines ? 0 : DEPTH;
        for (int row = 0; row < rows; row++) {
            double gap = Math.sin(Math.PI * ((row + 0.5) * lines / rows - 0.25));
            shades[row] = (int) Math.round(0xFF * (1 - depth * gap * gap)) * 0x010101;
        }
        return shades;
    }
}
