/** What the screen shows, as pictures and as text. */
@NullMarked
package facet.engine.screen;

import org.jspecify.annotations.NullMarked;
