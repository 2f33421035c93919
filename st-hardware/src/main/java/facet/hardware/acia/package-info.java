/** The MC6850 serial interface, of which one serves the keyboard and one MIDI. */
@NullMarked
package facet.hardware.acia;

import org.jspecify.annotations.NullMarked;
