/** The screen as menus, windows, objects and strings. */
@NullMarked
package facet.automation.outline;

import org.jspecify.annotations.NullMarked;
