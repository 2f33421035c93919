/** The file system of a floppy disk, as a volume. */
@NullMarked
package facet.disk.fat;

import org.jspecify.annotations.NullMarked;
