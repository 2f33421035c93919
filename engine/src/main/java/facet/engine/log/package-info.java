/** Writing, parsing and comparing call logs. */
@NullMarked
package facet.engine.log;

import org.jspecify.annotations.NullMarked;
