/** The BIOS: the reset, trap #13, and a driver for each device and chip. */
@NullMarked
package facet.gem.bios;

import org.jspecify.annotations.NullMarked;
