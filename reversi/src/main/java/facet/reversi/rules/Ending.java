package facet.reversi.rules;

/** Why a game is over. */
public enum Ending {
    /** One side has no disc left. */
    WIPE_OUT,
    FULL_BOARD,
    /** Squares are empty, but neither side can play on them. */
    NO_MOVES
}
