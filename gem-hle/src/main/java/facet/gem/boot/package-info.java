/** What runs between a reset and GEM: the boot sector and the AUTO folder. */
@NullMarked
package facet.gem.boot;

import org.jspecify.annotations.NullMarked;
