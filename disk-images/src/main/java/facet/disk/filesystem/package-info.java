/** The FAT12 file system, with the liberties that TOS allows. */
@NullMarked
package facet.disk.filesystem;

import org.jspecify.annotations.NullMarked;
