/** The screen's pixels and strings, as values. */
@NullMarked
package facet.automation.screen;

import org.jspecify.annotations.NullMarked;
