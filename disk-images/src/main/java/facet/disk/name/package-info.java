/** Names of eight and three characters, and how the host's names become them. */
@NullMarked
package facet.disk.name;

import org.jspecify.annotations.NullMarked;
