/** The measurements of docs/performance.md. */
@NullMarked
package facet.bench;

import org.jspecify.annotations.NullMarked;
