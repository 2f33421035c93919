/** Zip, 7z and gzip files, unpacked in memory within limits. */
@NullMarked
package facet.disk.archive;

import org.jspecify.annotations.NullMarked;
