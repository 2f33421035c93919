/** The entry point. */
@NullMarked
package facet.launcher;

import org.jspecify.annotations.NullMarked;
