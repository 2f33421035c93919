/** A Reversi accessory on an emulated ST, as a player under a referee. */
@NullMarked
package facet.reversi.accessory;

import org.jspecify.annotations.NullMarked;
