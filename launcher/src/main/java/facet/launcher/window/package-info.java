/** The host window, on SDL 3: picture, pacing, pointer and keyboard. */
@NullMarked
package facet.launcher.window;

import org.jspecify.annotations.NullMarked;
