/** Bit planes in guest memory, and the ways to combine them. */
@NullMarked
package facet.tos.raster;

import org.jspecify.annotations.NullMarked;
