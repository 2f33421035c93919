/** What the built-in system's work costs in emulated time. */
@NullMarked
package facet.gem.cost;

import org.jspecify.annotations.NullMarked;
