/** The built-in system, which stands in for TOS and GEM on the emulated hardware. */
@NullMarked
package facet.gem;

import org.jspecify.annotations.NullMarked;
