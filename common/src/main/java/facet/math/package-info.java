/** Arithmetic that Java 17 lacks. */
@NullMarked
package facet.math;

import org.jspecify.annotations.NullMarked;
