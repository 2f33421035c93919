/** What joins a guest program to the host as a command: arguments and standard streams. */
@NullMarked
package facet.automation.exec;

import org.jspecify.annotations.NullMarked;
