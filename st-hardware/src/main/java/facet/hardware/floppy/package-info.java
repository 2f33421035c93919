/** The floppy drives, and their disks as tracks. */
@NullMarked
package facet.hardware.floppy;

import org.jspecify.annotations.NullMarked;
