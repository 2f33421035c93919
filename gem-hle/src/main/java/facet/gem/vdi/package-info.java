/** The VDI: workstations, their functions, the pointer and the system's own drawing. */
@NullMarked
package facet.gem.vdi;

import org.jspecify.annotations.NullMarked;
