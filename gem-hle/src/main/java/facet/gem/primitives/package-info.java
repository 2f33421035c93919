/** The sixteen Line-A calls, which draw as the Line-A variables say. */
@NullMarked
package facet.gem.primitives;

import org.jspecify.annotations.NullMarked;
