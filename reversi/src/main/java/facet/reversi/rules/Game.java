package facet.reversi.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position and the moves that led to it. It is immutable, so an earlier game serves to take moves back. */
public final class Game {
    private final Position position;
    private final @Nullable Game before;
    private final @Nullable Move lastMove;

    private Game(Position position, @Nullable Game before, @Nullable Move lastMove) {
        this.position = position;
        this.before = before;
        this.lastMove = lastMove;
    }

    public static Game from(Position start) {
        return new Game(start, null, null);
    }

    public Position position() {
        return position;
    }

    public Game play(Square square) {
        Side side = position.mover();
        Position after = position.play(square);
        return new Game(after, this, new Move(side, square, position.discs(side.other()) & after.discs(side)));
    }

    public Game pass() {
        return new Game(position.pass(), this, new Move(position.mover(), null, 0));
    }

    /** The game without its last move. */
    public Optional<Game> before() {
        return Optional.ofNullable(before);
    }

    public Optional<Move> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    /** From the first on, passes included. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Game game = this; game != null; game = game.before) {
            game.lastMove().ifPresent(moves::add);
        }
        Collections.reverse(moves);
        return moves;
    }
}
