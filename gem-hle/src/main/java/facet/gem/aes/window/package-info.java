/** Overlapping windows: their order, frames and rectangle lists. */
@NullMarked
package facet.gem.aes.window;

import org.jspecify.annotations.NullMarked;
