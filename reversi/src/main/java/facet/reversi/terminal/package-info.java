/** The game that a person plays in a terminal or through a pipe. */
@NullMarked
package facet.reversi.terminal;

import org.jspecify.annotations.NullMarked;
