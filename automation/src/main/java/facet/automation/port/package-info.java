/** Carries the sound and what leaves the ST's sockets to the host. */
@NullMarked
package facet.automation.port;

import org.jspecify.annotations.NullMarked;
