/** A whole machine at one frame, in memory and as a file. */
@NullMarked
package facet.engine.snapshot;

import org.jspecify.annotations.NullMarked;
