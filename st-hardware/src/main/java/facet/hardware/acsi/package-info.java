/** The hard disks on the DMA port. */
@NullMarked
package facet.hardware.acsi;

import org.jspecify.annotations.NullMarked;
