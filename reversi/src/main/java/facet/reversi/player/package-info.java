/** The computer's players. */
@NullMarked
package facet.reversi.player;

import org.jspecify.annotations.NullMarked;
