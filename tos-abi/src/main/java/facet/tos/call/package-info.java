/** The system calls: one row for each, and where their arguments lie. */
@NullMarked
package facet.tos.call;

import org.jspecify.annotations.NullMarked;
