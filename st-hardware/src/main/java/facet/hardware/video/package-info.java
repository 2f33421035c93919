/** The picture: the GLUE's beam, the MMU's video counter and the shifter. */
@NullMarked
package facet.hardware.video;

import org.jspecify.annotations.NullMarked;
