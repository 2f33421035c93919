/** Hard-disk images, which stay on the host: their partitions, and the sectors that the guest has changed. */
@NullMarked
package facet.disk.harddisk;

import org.jspecify.annotations.NullMarked;
