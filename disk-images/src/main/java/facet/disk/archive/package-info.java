/** Zip, 7z, gzip, LZH and ARC files, unpacked in memory within limits. */
@NullMarked
package facet.disk.archive;

import org.jspecify.annotations.NullMarked;
