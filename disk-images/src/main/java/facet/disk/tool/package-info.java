/** The work of {@code facet disk}. Its lines hold stored names as they are, for the terminal to make printable. */
@NullMarked
package facet.disk.tool;

import org.jspecify.annotations.NullMarked;
