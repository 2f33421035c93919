package facet.reversi.rules;

import java.util.List;
import java.util.Optional;

/** The discs, as bitboards, and the side to move. */
public record Position(long black, long white, Side mover) {
    private static final long CENTRE = 0x0000001818000000L;

    public Position {
        if ((black & white) != 0) {
            throw new IllegalArgumentException("two discs on each of " + Square.allIn(black & white));
        }
    }

    public long discs(Side side) {
        return side == Side.BLACK ? black : white;
    }

    public long empty() {
        return ~(black | white);
    }

    public int count(Side side) {
        return Long.bitCount(discs(side));
    }

    /** How many more discs that side has than the other. Empty squares count for nobody. */
    public int lead(Side side) {
        return count(side) - count(side.other());
    }

    /** Whether the centre is still being filled, as at the start of the historic game. */
    public boolean isSettingUp() {
        return (empty() & CENTRE) != 0;
    }

    /** In reading order. */
    public List<Square> moves() {
        return Square.allIn(movesOf(mover));
    }

    public boolean allows(Square square) {
        return square.isIn(movesOf(mover));
    }

    public boolean canMove() {
        return movesOf(mover) != 0;
    }

    public boolean isOver() {
        return !canMove() && movesOf(mover.other()) == 0;
    }

    public Optional<Ending> ending() {
        if (!isOver()) {
            return Optional.empty();
        }
        if (black == 0 || white == 0) {
            return Optional.of(Ending.WIPE_OUT);
        }
        return Optional.of(empty() == 0 ? Ending.FULL_BOARD : Ending.NO_MOVES);
    }

    public Position play(Square square) {
        if (!allows(square)) {
            throw new IllegalArgumentException(mover + " cannot play " + square);
        }
        long gained = square.bit() | Bitboards.turned(discs(mover), discs(mover.other()), square.index());
        return mover == Side.BLACK
                ? new Position(black | gained, white & ~gained, Side.WHITE)
                : new Position(black & ~gained, white | gained, Side.BLACK);
    }

    public Position pass() {
        if (canMove() || isOver()) {
            throw new IllegalStateException(mover + " cannot pass");
        }
        return new Position(black, white, mover.other());
    }

    private long movesOf(Side side) {
        return isSettingUp() ? empty() & CENTRE : Bitboards.moves(discs(side), discs(side.other()));
    }
}
