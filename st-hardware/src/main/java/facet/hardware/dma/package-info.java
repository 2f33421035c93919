/** The DMA chip, through which the CPU and RAM reach the floppy disk controller. */
@NullMarked
package facet.hardware.dma;

import org.jspecify.annotations.NullMarked;
