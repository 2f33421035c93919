/** Reads TOS images. */
@NullMarked
package facet.automation.tos;

import org.jspecify.annotations.NullMarked;
