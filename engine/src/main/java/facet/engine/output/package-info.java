/** The files that a run writes as it goes: logs, sound, animation and the ports' bytes. */
@NullMarked
package facet.engine.output;

import org.jspecify.annotations.NullMarked;
