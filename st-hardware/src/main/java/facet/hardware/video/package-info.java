/** What the monitor shows. */
@NullMarked
package facet.hardware.video;

import org.jspecify.annotations.NullMarked;
