/** A window as a test sees it. */
@NullMarked
package facet.gem.aes.window;

import org.jspecify.annotations.NullMarked;
