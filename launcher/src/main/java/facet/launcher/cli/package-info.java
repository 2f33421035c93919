/** The command line: commands, options, messages and exit statuses. */
@NullMarked
package facet.launcher.cli;

import org.jspecify.annotations.NullMarked;
