/** The window's own menu and status bar: what they hold, do and look like. Nothing here knows SDL. */
@NullMarked
package facet.launcher.overlay;

import org.jspecify.annotations.NullMarked;
