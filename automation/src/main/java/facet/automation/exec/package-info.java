/** What joins a guest program to the host as a command: arguments, standard streams and NatFeats. */
@NullMarked
package facet.automation.exec;

import org.jspecify.annotations.NullMarked;
