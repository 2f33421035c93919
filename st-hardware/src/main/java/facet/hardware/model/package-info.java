/** Which computer it is. */
@NullMarked
package facet.hardware.model;

import org.jspecify.annotations.NullMarked;
