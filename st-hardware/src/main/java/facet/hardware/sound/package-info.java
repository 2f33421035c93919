/** Turns a chip's output level into samples for a host. */
@NullMarked
package facet.hardware.sound;

import org.jspecify.annotations.NullMarked;
