/** GEM's sizes, and where the parts of a window lie. */
@NullMarked
package facet.tos.window;

import org.jspecify.annotations.NullMarked;
