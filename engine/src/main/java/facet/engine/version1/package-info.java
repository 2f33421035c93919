/** Reads the snapshots of version 1. It stands alone, and is finished. */
@NullMarked
package facet.engine.version1;

import org.jspecify.annotations.NullMarked;
