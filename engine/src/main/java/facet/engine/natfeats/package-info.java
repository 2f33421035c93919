/** The calls by which a test program reports to the emulator that runs it. */
@NullMarked
package facet.engine.natfeats;

import org.jspecify.annotations.NullMarked;
