/** The small generated ROM: the OS header, the fonts and the 68000 code that leads into Java. */
@NullMarked
package facet.gem.rom;

import org.jspecify.annotations.NullMarked;
