/** The shell: it loads the accessories, starts programs and shows the desktop. */
@NullMarked
package facet.gem.desktop;

import org.jspecify.annotations.NullMarked;
