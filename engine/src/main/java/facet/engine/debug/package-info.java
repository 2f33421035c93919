/** Explains a guest's code to its author: crash reports, symbols and instruction traces. */
@NullMarked
package facet.engine.debug;

import org.jspecify.annotations.NullMarked;
