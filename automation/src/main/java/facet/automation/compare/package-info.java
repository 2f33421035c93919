/** Runs one script on the built-in system and on a ROM, and says how they differ. */
@NullMarked
package facet.automation.compare;

import org.jspecify.annotations.NullMarked;
