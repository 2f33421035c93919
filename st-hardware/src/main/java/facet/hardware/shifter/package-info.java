/** The picture: the video address counter, and the shifter that turns bit planes into colours. */
@NullMarked
package facet.hardware.shifter;

import org.jspecify.annotations.NullMarked;
