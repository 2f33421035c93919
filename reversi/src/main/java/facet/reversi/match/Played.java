package facet.reversi.match;

import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * One game of a match.
 *
 * @param number counts from 1
 * @param firstsSide the side of the match's first entrant
 * @param foul why the referee stopped the game, if it did
 */
public record Played(
        int number, Side firstsSide, Game game, @Nullable String foul) {
    /** In discs, for the first entrant. */
    int margin() {
        return game.position().lead(firstsSide);
    }
}
