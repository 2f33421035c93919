/** Reads and compares call logs. */
@NullMarked
package facet.automation.log;

import org.jspecify.annotations.NullMarked;
