/** What the window remembers from one run to the next. */
@NullMarked
package facet.launcher.settings;

import org.jspecify.annotations.NullMarked;
