/** RAM, ROM and the address decoding that leads to them. */
@NullMarked
package facet.hardware.memory;

import org.jspecify.annotations.NullMarked;
