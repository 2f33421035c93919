/** How failures are worded and gathered. */
@NullMarked
package facet.engine.error;

import org.jspecify.annotations.NullMarked;
