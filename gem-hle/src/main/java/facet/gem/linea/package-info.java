/** The Line-A variables, where the screen driver keeps what programs may read and hook. */
@NullMarked
package facet.gem.linea;

import org.jspecify.annotations.NullMarked;
