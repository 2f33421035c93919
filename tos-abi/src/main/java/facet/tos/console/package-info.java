/** The console's escape sequences. */
@NullMarked
package facet.tos.console;

import org.jspecify.annotations.NullMarked;
