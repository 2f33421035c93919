/** The AES: its parts joined together, the screen manager, and the table that leads each call to its library. */
@NullMarked
package facet.gem.aes;

import org.jspecify.annotations.NullMarked;
