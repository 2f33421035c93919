/** The types, flags and states of AES objects. */
@NullMarked
package facet.gem.aes.object;

import org.jspecify.annotations.NullMarked;
