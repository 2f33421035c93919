/** The program format, basepages and paths. */
@NullMarked
package facet.tos.program;

import org.jspecify.annotations.NullMarked;
