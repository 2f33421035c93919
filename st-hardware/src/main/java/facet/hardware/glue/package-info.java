/** The GLUE: the beam's timing, and the priority of the interrupts. */
@NullMarked
package facet.hardware.glue;

import org.jspecify.annotations.NullMarked;
