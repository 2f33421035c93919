/** The rsrc_ calls and the resource files that they load. */
@NullMarked
package facet.gem.aes.resource;

import org.jspecify.annotations.NullMarked;
