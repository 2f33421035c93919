/** Where the system keeps things in guest RAM. */
@NullMarked
package facet.gem.memory;

import org.jspecify.annotations.NullMarked;
