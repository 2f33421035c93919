package facet.reversi.player;

import facet.reversi.rules.Game;

/** One side of one game, played by the computer. */
public interface Player extends AutoCloseable {
    /** The game after this side's move or pass. The game may have gone back to an earlier turn since the last call. */
    Game move(Game game);

    /** Hears that the game is over. */
    default void finish(Game game) {}

    @Override
    default void close() {}
}
