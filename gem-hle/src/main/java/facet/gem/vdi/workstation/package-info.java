/** The open workstations and their attributes. */
@NullMarked
package facet.gem.vdi.workstation;

import org.jspecify.annotations.NullMarked;
