/** The STE's two extra game ports. */
@NullMarked
package facet.hardware.joypad;

import org.jspecify.annotations.NullMarked;
