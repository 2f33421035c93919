/** Runs games and demos on Facet and on Hatari, and compares their frames. */
@NullMarked
package facet.demos;

import org.jspecify.annotations.NullMarked;
