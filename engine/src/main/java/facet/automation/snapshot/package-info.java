/** A whole machine at one frame, in memory and as a file. */
@NullMarked
package facet.automation.snapshot;

import org.jspecify.annotations.NullMarked;
