/** The keys, buttons and switches that a hand can press. */
@NullMarked
package facet.hardware.ikbd;

import org.jspecify.annotations.NullMarked;
