/** The floppy drives. */
@NullMarked
package facet.hardware.floppy;

import org.jspecify.annotations.NullMarked;
