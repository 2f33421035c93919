/** The Mega ST's clock. */
@NullMarked
package facet.hardware.rtc;

import org.jspecify.annotations.NullMarked;
