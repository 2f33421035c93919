/** The graf_ calls and their moving boxes. */
@NullMarked
package facet.gem.aes.graf;

import org.jspecify.annotations.NullMarked;
