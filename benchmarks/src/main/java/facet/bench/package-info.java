/** The measurements of docs/dev/performance.md. */
@NullMarked
package facet.bench;

import org.jspecify.annotations.NullMarked;
