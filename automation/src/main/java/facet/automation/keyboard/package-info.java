/** Keys as scripts name them. */
@NullMarked
package facet.automation.keyboard;

import org.jspecify.annotations.NullMarked;
