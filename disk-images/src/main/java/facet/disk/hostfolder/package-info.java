/** A host folder, or an archive's files, as a volume. */
@NullMarked
package facet.disk.hostfolder;

import org.jspecify.annotations.NullMarked;
