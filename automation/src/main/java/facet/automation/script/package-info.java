/** The script language: reading it, writing it and running it. */
@NullMarked
package facet.automation.script;

import org.jspecify.annotations.NullMarked;
