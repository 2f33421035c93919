/** What joins the chips: wires, and the scheduler that gives them their time. */
@NullMarked
package facet.hardware.signal;

import org.jspecify.annotations.NullMarked;
