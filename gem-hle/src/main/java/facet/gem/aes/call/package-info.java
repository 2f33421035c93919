/** The arguments and results of an AES call. */
@NullMarked
package facet.gem.aes.call;

import org.jspecify.annotations.NullMarked;
