/** What a call log draws. */
@NullMarked
package facet.automation.render;

import org.jspecify.annotations.NullMarked;
