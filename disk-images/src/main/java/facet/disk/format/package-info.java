/** The formats of disk images, and telling a file's kind by its content. */
@NullMarked
package facet.disk.format;

import org.jspecify.annotations.NullMarked;
