/** The VT52 terminal on the screen. */
@NullMarked
package facet.gem.console;

import org.jspecify.annotations.NullMarked;
