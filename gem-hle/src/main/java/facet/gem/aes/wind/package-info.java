/** Overlapping windows: their order, frames and rectangle lists. */
@NullMarked
package facet.gem.aes.wind;

import org.jspecify.annotations.NullMarked;
