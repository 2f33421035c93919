/** How much memory a machine has. */
@NullMarked
package facet.hardware.memory;

import org.jspecify.annotations.NullMarked;
