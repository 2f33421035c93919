/** Many games between two of the computer's players, and their statistics. */
@NullMarked
package facet.reversi.match;

import org.jspecify.annotations.NullMarked;
