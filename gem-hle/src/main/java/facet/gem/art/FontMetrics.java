package facet.gem.art;

/**
 * The header fields in which the system fonts differ, with the values that programs find on an ST.
 *
 * @param top this and the next four are distances from the baseline, in rows
 * @param leftOffset this and the next are the pixels by which italics overhang their cell
 * @param skew a bit for each row, set where italics step sideways
 */
record FontMetrics(
        String name,
        int points,
        int top,
        int ascent,
        int half,
        int descent,
        int bottom,
        int maxCharWidth,
        int leftOffset,
        int rightOffset,
        int skew,
        int flags) {
    private static final int SYSTEM_FONT = 1;
    private static final int MOTOROLA_ORDER = 1 << 2;
    private static final int MONOSPACED = 1 << 3;

    static FontMetrics of(SystemFont font) {
        int plain = MOTOROLA_ORDER | MONOSPACED;
        int system = plain | SYSTEM_FONT;
        return switch (font) {
            case SMALL -> new FontMetrics("6x6 system font", 8, 4, 4, 3, 1, 1, 5, 0, 3, 0xAAAA, plain);
            case MEDIUM -> new FontMetrics("8x8 system font", 9, 6, 6, 4, 1, 1, 7, 1, 3, 0x5555, system);
            case LARGE -> new FontMetrics("8x16 system font", 10, 13, 11, 8, 2, 2, 7, 1, 7, 0x5555, system);
        };
    }
}
