/** A host folder, as a volume. */
@NullMarked
package facet.disk.folder;

import org.jspecify.annotations.NullMarked;
