/** The system variables and Line-A's, and strings in guest memory. */
@NullMarked
package facet.tos.memory;

import org.jspecify.annotations.NullMarked;
