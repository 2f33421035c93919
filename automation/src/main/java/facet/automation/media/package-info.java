/** The host's files that a run reads and writes. */
@NullMarked
package facet.automation.media;

import org.jspecify.annotations.NullMarked;
