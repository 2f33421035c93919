/** The WD1772 floppy disk controller. */
@NullMarked
package facet.hardware.fdc;

import org.jspecify.annotations.NullMarked;
