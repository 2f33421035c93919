/** The files that a run reads and writes, and the guards on them. */
@NullMarked
package facet.engine.files;

import org.jspecify.annotations.NullMarked;
