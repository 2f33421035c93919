/** What the host gives any system at its start, and what it learns from it. */
@NullMarked
package facet.tos.system;

import org.jspecify.annotations.NullMarked;
