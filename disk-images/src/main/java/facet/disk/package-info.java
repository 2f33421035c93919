/** Floppy disks as sectors, and volumes as GEMDOS sees them. */
@NullMarked
package facet.disk;

import org.jspecify.annotations.NullMarked;
