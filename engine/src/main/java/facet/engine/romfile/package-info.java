/** Reads TOS images. */
@NullMarked
package facet.engine.romfile;

import org.jspecify.annotations.NullMarked;
