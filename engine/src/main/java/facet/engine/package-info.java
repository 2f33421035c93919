/** A machine with its media and watchers, and a run of it with its outputs. */
@NullMarked
package facet.engine;

import org.jspecify.annotations.NullMarked;
