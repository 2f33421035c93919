package facet.reversi.rules;

/** Black moves first. */
public enum Side {
    BLACK,
    WHITE;

    public Side other() {
        return this == BLACK ? WHITE : BLACK;
    }

    @Override
    public String toString() {
        return this == BLACK ? "Black" : "White";
    }
}
