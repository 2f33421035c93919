/** The keyboard controller, with the keys and the mouse that are plugged into it. */
@NullMarked
package facet.hardware.keyboard;

import org.jspecify.annotations.NullMarked;
