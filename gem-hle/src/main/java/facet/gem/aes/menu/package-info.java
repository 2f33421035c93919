/** The menu bar and its drop-down menus. */
@NullMarked
package facet.gem.aes.menu;

import org.jspecify.annotations.NullMarked;
