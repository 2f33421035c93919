/** Messages, clicks, keys and timers, and waiting for them. */
@NullMarked
package facet.gem.aes.event;

import org.jspecify.annotations.NullMarked;
