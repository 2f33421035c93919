/** The user's disks, folders and programs: what goes into which drive, and where changes are saved. */
@NullMarked
package facet.engine.media;

import org.jspecify.annotations.NullMarked;
