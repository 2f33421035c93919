/** Object trees in guest memory: reading, building and drawing them. */
@NullMarked
package facet.gem.aes.object;

import org.jspecify.annotations.NullMarked;
