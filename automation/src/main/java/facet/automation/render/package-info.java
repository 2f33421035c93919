/** Draws call logs, and the page that shows how two differ. */
@NullMarked
package facet.automation.render;

import org.jspecify.annotations.NullMarked;
