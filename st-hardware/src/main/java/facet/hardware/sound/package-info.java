/** Where the machine's sound goes. */
@NullMarked
package facet.hardware.sound;

import org.jspecify.annotations.NullMarked;
