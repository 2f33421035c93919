/** Turns a chip's output level into samples for a host. */
@NullMarked
package facet.hardware.sampling;

import org.jspecify.annotations.NullMarked;
