/** A machine's state, to go back to or to start other machines from. */
@NullMarked
package facet.automation.snapshot;

import org.jspecify.annotations.NullMarked;
