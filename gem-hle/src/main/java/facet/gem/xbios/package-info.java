/** The XBIOS: the ST's hardware as system calls. */
@NullMarked
package facet.gem.xbios;

import org.jspecify.annotations.NullMarked;
