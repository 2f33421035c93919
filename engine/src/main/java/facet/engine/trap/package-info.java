/** Sees programs' system calls at their trap instructions, whichever system answers them. */
@NullMarked
package facet.engine.trap;

import org.jspecify.annotations.NullMarked;
