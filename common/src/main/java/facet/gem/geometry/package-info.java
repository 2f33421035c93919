/** Places on the screen, in pixels. */
@NullMarked
package facet.gem.geometry;

import org.jspecify.annotations.NullMarked;
