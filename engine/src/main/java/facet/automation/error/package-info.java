/** The three ways in which a step can fail. */
@NullMarked
package facet.automation.error;

import org.jspecify.annotations.NullMarked;
