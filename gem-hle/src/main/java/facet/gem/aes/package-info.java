/** The AES: the calls, and the table that leads them to their libraries. */
@NullMarked
package facet.gem.aes;

import org.jspecify.annotations.NullMarked;
