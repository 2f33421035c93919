package facet.reversi.player;

import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import java.util.List;

/** A player that remembers nothing: the same position gets the same move. */
@FunctionalInterface
public interface Strategy extends Player {
    /** One of the position's moves, of which there must be some. */
    Square choose(Position position);

    @Override
    default Game move(Game game) {
        return game.position().canMove() ? game.play(choose(game.position())) : game.pass();
    }

    /** Any legal move, each as likely as the next. */
    static Strategy random(Seed seed) {
        return position -> {
            List<Square> moves = position.moves();
            return moves.get(seed.randomFor(position).nextInt(moves.size()));
        };
    }
}
