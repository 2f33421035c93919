/** Turns the user's options and host into what the engine takes. */
@NullMarked
package facet.automation.run;

import org.jspecify.annotations.NullMarked;
