/** How Java stands in for system code: processes, their resumable tasks and the way in from a trap. */
@NullMarked
package facet.gem.kernel;

import org.jspecify.annotations.NullMarked;
