/** Follows a real TOS from outside, by its traps and its documented variables. */
@NullMarked
package facet.engine.rom;

import org.jspecify.annotations.NullMarked;
