/** The three ways in which a run fails, and the wording that their messages share. */
@NullMarked
package facet.automation.error;

import org.jspecify.annotations.NullMarked;
