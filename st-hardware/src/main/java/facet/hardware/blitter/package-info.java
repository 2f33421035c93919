/** The BLiTTER, which combines rectangles of words. */
@NullMarked
package facet.hardware.blitter;

import org.jspecify.annotations.NullMarked;
