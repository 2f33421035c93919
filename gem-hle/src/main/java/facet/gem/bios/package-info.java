/** The BIOS: start-up, the keyboard, the mouse, the system timer and the disk drives. */
@NullMarked
package facet.gem.bios;

import org.jspecify.annotations.NullMarked;
