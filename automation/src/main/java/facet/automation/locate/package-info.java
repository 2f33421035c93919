/** Places for the pointer, by position, label or window gadget. */
@NullMarked
package facet.automation.locate;

import org.jspecify.annotations.NullMarked;
