/** Plays the machine's sound on the host's audio device. */
@NullMarked
package facet.launcher.audio;

import org.jspecify.annotations.NullMarked;
