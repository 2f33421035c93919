/** Places on the screen, by pixel, label or gadget. */
@NullMarked
package facet.automation.locate;

import org.jspecify.annotations.NullMarked;
