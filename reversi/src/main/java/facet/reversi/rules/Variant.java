package facet.reversi.rules;

/** How the four central discs get there. */
public enum Variant {
    /** They are in place, crosswise. */
    OTHELLO,
    /** The players put them down in turn, which turns nothing. */
    HISTORIC;

    public Position start() {
        return this == HISTORIC
                ? new Position(0, 0, Side.BLACK)
                : new Position(bit("d5") | bit("e4"), bit("d4") | bit("e5"), Side.BLACK);
    }

    private static long bit(String square) {
        return Square.named(square).bit();
    }
}
