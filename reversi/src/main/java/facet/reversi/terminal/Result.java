package facet.reversi.terminal;

import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended. If its position is not over, the side to move gave up.
 *
 * @param winner none for a draw
 */
public record Result(Game game, @Nullable Side winner) {
    static Result of(Game game) {
        if (!game.position().isOver()) {
            return new Result(game, game.position().mover().other());
        }
        int lead = game.position().lead(Side.BLACK);
        return new Result(game, lead == 0 ? null : lead > 0 ? Side.BLACK : Side.WHITE);
    }

    public boolean wasGivenUp() {
        return !game.position().isOver();
    }
}
