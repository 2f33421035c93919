/** What the software shows, by what it does, of the machine that it was written for. */
@NullMarked
package facet.engine.needs;

import org.jspecify.annotations.NullMarked;
