package facet.reversi.match;

import facet.reversi.player.Player;
import facet.reversi.player.Seed;
import java.util.function.Function;

/**
 * One of a match's two contestants.
 *
 * @param player makes a new one for each game, on any thread
 * @param ownsBoard whether it keeps a board of its own, as an accessory does: it is always White, and no move can be
 *     made for it
 */
public record Entrant(String name, Function<Seed, Player> player, boolean ownsBoard) {}
