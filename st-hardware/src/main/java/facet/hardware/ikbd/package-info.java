/** The keyboard controller, with the keys and the mouse that are plugged into it. */
@NullMarked
package facet.hardware.ikbd;

import org.jspecify.annotations.NullMarked;
