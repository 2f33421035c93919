/** RAM, ROM and the address decoding that leads to them. */
@NullMarked
package facet.hardware.bus;

import org.jspecify.annotations.NullMarked;
