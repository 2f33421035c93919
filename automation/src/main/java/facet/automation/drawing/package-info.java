/** Draws a call log, and the page that shows two side by side. */
@NullMarked
package facet.automation.drawing;

import org.jspecify.annotations.NullMarked;
