/** Disk image files, recognised by content. */
@NullMarked
package facet.disk.image;

import org.jspecify.annotations.NullMarked;
