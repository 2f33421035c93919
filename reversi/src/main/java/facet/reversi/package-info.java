/** The bundled Reversi accessory and its disk. */
@NullMarked
package facet.reversi;

import org.jspecify.annotations.NullMarked;
