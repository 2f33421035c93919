/** Carries the sound, the picture and what leaves the ST's sockets to the host's files. */
@NullMarked
package facet.automation.port;

import org.jspecify.annotations.NullMarked;
