/** What a player can press on the STE's joypads. */
@NullMarked
package facet.hardware.input;

import org.jspecify.annotations.NullMarked;
