package facet.reversi.rules;

/** Outflanking, on sets of squares that have one bit for each {@link Square#index}. */
public final class Bitboards {
    private static final long FILE_A = 0x0101010101010101L;
    private static final long FILE_H = FILE_A << 7;
    private static final int DIRECTIONS = 4;

    /** From each square to the edge, in the four directions in which the index rises, and in their opposites. */
    private static final long[] RISING_RAYS = rays(1);

    private static final long[] FALLING_RAYS = rays(-1);

    private Bitboards() {}

    /** The empty squares from which {@code own} outflanks something. */
    public static long moves(long own, long other) {
        // No run that crosses the files can include an outer one, so no shift wraps round.
        long inner = other & ~(FILE_A | FILE_H);
        long ends = runEnds(own, inner, 1) | runEnds(own, inner, 7) | runEnds(own, other, 8) | runEnds(own, inner, 9);
        return ends & ~(own | other);
    }

    /** The discs that {@code own} turns by playing on that square. */
    public static long turned(long own, long other, int square) {
        long turned = 0;
        for (int ray = square * DIRECTIONS; ray < (square + 1) * DIRECTIONS; ray++) {
            long end = Long.lowestOneBit(RISING_RAYS[ray] & ~other) & own;
            turned |= end == 0 ? 0 : RISING_RAYS[ray] & (end - 1);
            end = Long.highestOneBit(FALLING_RAYS[ray] & ~other) & own;
            turned |= end == 0 ? 0 : FALLING_RAYS[ray] & -(end << 1);
        }
        return turned;
    }

    /** These squares and all that touch them. */
    public static long grown(long squares) {
        long wide = squares | (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1;
        return wide | wide << Square.EDGE | wide >>> Square.EDGE;
    }

    /** The squares just past each run of {@code other} that starts beside {@code own}, both ways along one line. */
    private static long runEnds(long own, long other, int step) {
        long rising = other & own << step;
        long falling = other & own >>> step;
        for (int length = 1; length < Square.EDGE - 2; length++) {
            rising |= other & rising << step;
            falling |= other & falling >>> step;
        }
        return rising << step | falling >>> step;
    }

    private static long[] rays(int sign) {
        int[] rankSteps = {0, -1, -1, -1};
        int[] fileSteps = {1, -1, 0, 1};
        long[] rays = new long[Square.COUNT * DIRECTIONS];
        for (int ray = 0; ray < rays.length; ray++) {
            Square from = new Square(ray / DIRECTIONS);
            for (int distance = 1; distance < Square.EDGE; distance++) {
                int rank = from.rank() + sign * distance * rankSteps[ray % DIRECTIONS];
                int file = from.file() + sign * distance * fileSteps[ray % DIRECTIONS];
                rays[ray] |= Square.exists(rank, file) ? Square.at(rank, file).bit() : 0;
            }
        }
        return rays;
    }
}
