/** Object trees in guest memory: building, drawing and editing them. */
@NullMarked
package facet.gem.aes.objc;

import org.jspecify.annotations.NullMarked;
