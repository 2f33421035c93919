/** Views of object trees in guest memory. */
@NullMarked
package facet.tos.object;

import org.jspecify.annotations.NullMarked;
