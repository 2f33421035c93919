/** The screen as the AES draws on it, and whose turn it is. */
@NullMarked
package facet.gem.aes.screen;

import org.jspecify.annotations.NullMarked;
