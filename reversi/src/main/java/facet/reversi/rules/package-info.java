/** The rules of Reversi, free of input and output. */
@NullMarked
package facet.reversi.rules;

import org.jspecify.annotations.NullMarked;
