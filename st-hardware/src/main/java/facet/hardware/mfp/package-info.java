/** The MC68901 multi-function peripheral: timers, input lines and vectored interrupts. */
@NullMarked
package facet.hardware.mfp;

import org.jspecify.annotations.NullMarked;
