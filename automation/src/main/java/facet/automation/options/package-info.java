/** What a run is asked for: the machine, its media and its outputs. */
@NullMarked
package facet.automation.options;

import org.jspecify.annotations.NullMarked;
