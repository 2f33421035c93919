/** The key tables. */
@NullMarked
package facet.tos.keyboard;

import org.jspecify.annotations.NullMarked;
