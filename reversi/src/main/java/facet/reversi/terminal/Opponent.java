package facet.reversi.terminal;

import facet.reversi.player.Player;
import facet.reversi.rules.Side;

/**
 * The computer's seat.
 *
 * @param name as it stands within a sentence, such as "level 3"
 */
public record Opponent(String name, Side side, Player player) {}
