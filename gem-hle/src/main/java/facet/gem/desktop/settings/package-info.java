/** What DESKTOP.INF says of the desktop. */
@NullMarked
package facet.gem.desktop.settings;

import org.jspecify.annotations.NullMarked;
