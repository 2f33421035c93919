/** The YM2149 sound generator. */
@NullMarked
package facet.hardware.psg;

import org.jspecify.annotations.NullMarked;
