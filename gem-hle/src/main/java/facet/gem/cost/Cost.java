package facet.gem.cost;

/**
 * The price of each piece of system work, in CPU cycles. Programs pace themselves by these, so they are of the same
 * order as on a real ST.
 */
public enum Cost {
    /** The ROM's code for the return takes 184 more. */
    BIOS_CALL(216),
    LINE_A_CALL(400),
    GEMDOS_CALL(2_000),
    /** Each byte that is copied, cleared or relocated. */
    BYTE_MOVED(6),
    CONSOLE_CHARACTER(2_500),

    /** One look at a chip that is not ready. */
    DEVICE_POLL(400),
    AES_CALL(2_500),
    PROCESS_SWITCH(2_500),
    OBJECT_DRAWN(3_000),
    /** How long each position of a growing or shrinking box stays on the screen. */
    BOX_SHOWN(100_000),

    VDI_CALL(2_000),
    /** Each row of a fill, a glyph or a copy, before its words. */
    RASTER_ROW(60),
    WORD_FILLED(18),
    WORD_COPIED(30),
    /** Each pixel of a line that is not horizontal, in each plane. */
    LINE_PIXEL(40),
    LINE_SEGMENT(3_500),
    CURVE_VERTEX(2_500),
    /** Each edge of a polygon, on each of its rows. */
    POLYGON_EDGE(150),
    POLYGON_SPAN(1_500),
    /** Each pixel that a seed fill reaches. */
    SEED_PIXEL(60),
    GLYPH(1_000),
    /** Taking the pointer off the screen. */
    POINTER_HIDDEN(2_000);

    private final int cycles;

    Cost(int cycles) {
        this.cycles = cycles;
    }

    int cycles() {
        return cycles;
    }
}
