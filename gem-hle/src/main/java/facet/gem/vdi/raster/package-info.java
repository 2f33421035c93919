/** Spans, lines, polygons and block copies on bit planes in guest memory. */
@NullMarked
package facet.gem.vdi.raster;

import org.jspecify.annotations.NullMarked;
