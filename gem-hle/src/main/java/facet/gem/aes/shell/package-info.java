/** The shel_ and scrp_ calls: what programs leave for the shell and for each other. */
@NullMarked
package facet.gem.aes.shell;

import org.jspecify.annotations.NullMarked;
