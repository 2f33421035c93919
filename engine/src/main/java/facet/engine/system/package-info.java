/** What automation needs to know of the guest's operating system. */
@NullMarked
package facet.engine.system;

import org.jspecify.annotations.NullMarked;
