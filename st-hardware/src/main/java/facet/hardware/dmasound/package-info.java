/** The STE's sampled sound, and the chip that mixes it with the YM2149's. */
@NullMarked
package facet.hardware.dmasound;

import org.jspecify.annotations.NullMarked;
