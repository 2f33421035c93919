/** The Motorola 68000, exact to the bus cycle. */
@NullMarked
package facet.m68k;

import org.jspecify.annotations.NullMarked;
