/** GEMDOS: programs, memory and files. */
@NullMarked
package facet.gem.gemdos;

import org.jspecify.annotations.NullMarked;
