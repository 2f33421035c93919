/** The Atari STF's board: its chips, and the wires between them. */
@NullMarked
package facet.hardware;

import org.jspecify.annotations.NullMarked;
