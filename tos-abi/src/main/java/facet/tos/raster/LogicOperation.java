package facet.tos.raster;

import org.jspecify.annotations.Nullable;

/** How a block copy combines source S and destination D. A constant's ordinal is its number, and its truth table. */
public enum LogicOperation {
    ALL_WHITE,
    S_AND_D,
    S_AND_NOT_D,
    S_ONLY,
    NOT_S_AND_D,
    D_ONLY,
    S_XOR_D,
    S_OR_D,
    S_NOR_D,
    S_EQUALS_D,
    NOT_D,
    S_OR_NOT_D,
    NOT_S,
    NOT_S_OR_D,
    S_NAND_D,
    ALL_BLACK;

    private static final LogicOperation[] BY_TRUTH_TABLE = values();

    /** What a monochrome source does to {@code plane}, given the pixel values for its set and clear bits. */
    public static LogicOperation of(WritingMode mode, int setPixel, int clearPixel, int plane) {
        boolean foreground = (setPixel >> plane & 1) != 0;
        boolean background = (clearPixel >> plane & 1) != 0;
        return switch (mode) {
            case REPLACE -> foreground ? (background ? ALL_BLACK : S_ONLY) : (background ? NOT_S : ALL_WHITE);
            case TRANSPARENT -> foreground ? S_OR_D : NOT_S_AND_D;
            case XOR -> S_XOR_D;
            case REVERSE_TRANSPARENT -> background ? NOT_S_OR_D : S_AND_D;
        };
    }

    /** Null outside 0 to 15. */
    public static @Nullable LogicOperation numbered(int number) {
        return number >= 0 && number < BY_TRUTH_TABLE.length ? BY_TRUTH_TABLE[number] : null;
    }

    public LogicOperation negated() {
        return BY_TRUTH_TABLE[ALL_BLACK.ordinal() - ordinal()];
    }

    public int apply(int s, int d) {
        return (row(0) & s & d) | (row(1) & s & ~d) | (row(2) & ~s & d) | (row(3) & ~s & ~d);
    }

    /** All ones if that row of the truth table is true. */
    private int row(int index) {
        return -(ordinal() >> index & 1);
    }
}
