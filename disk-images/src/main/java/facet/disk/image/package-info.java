/** Reads and writes disk images. */
@NullMarked
package facet.disk.image;

import org.jspecify.annotations.NullMarked;
