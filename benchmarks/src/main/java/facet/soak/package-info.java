/** Hours of seeded random use of the desktop and six accessories. */
@NullMarked
package facet.soak;

import org.jspecify.annotations.NullMarked;
