/** A machine under a person's hands, recorded as a script that replays exactly. */
@NullMarked
package facet.automation.live;

import org.jspecify.annotations.NullMarked;
