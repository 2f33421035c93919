/** Views of GEM fonts in guest memory. */
@NullMarked
package facet.tos.font;

import org.jspecify.annotations.NullMarked;
