package facet.reversi.terminal;

import facet.reversi.rules.Square;

/** What a person asks of the game. */
sealed interface Request {
    /** A legal move. */
    record Play(Square square) implements Request {}

    enum Word implements Request {
        /** Where there is a move, this asks for the suggested one. */
        PASS,
        UNDO,
        REDO,
        GIVE_UP,
        /** Leaves the cursor for typed moves. */
        TYPE
    }
}
