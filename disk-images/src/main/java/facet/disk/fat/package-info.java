/** The FAT12 file system, with the liberties that TOS allows. */
@NullMarked
package facet.disk.fat;

import org.jspecify.annotations.NullMarked;
