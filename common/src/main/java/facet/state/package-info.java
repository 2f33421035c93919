/** Saving and restoring a machine's parts, each from one list of its fields. */
@NullMarked
package facet.state;

import org.jspecify.annotations.NullMarked;
