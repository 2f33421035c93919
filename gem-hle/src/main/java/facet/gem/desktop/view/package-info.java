/** The desktop's icons and windows, and which of their items are selected. */
@NullMarked
package facet.gem.desktop.view;

import org.jspecify.annotations.NullMarked;
