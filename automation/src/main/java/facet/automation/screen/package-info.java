/** What the screen shows, as pictures and as text. */
@NullMarked
package facet.automation.screen;

import org.jspecify.annotations.NullMarked;
