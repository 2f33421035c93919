/** What joins a guest program to the host as a command: arguments and standard streams. */
@NullMarked
package facet.engine.exec;

import org.jspecify.annotations.NullMarked;
