/** Guest text as Java strings, and any text made safe to print. */
@NullMarked
package facet.text;

import org.jspecify.annotations.NullMarked;
