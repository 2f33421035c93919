/** The fsel_ calls: the file selector. */
@NullMarked
package facet.gem.aes.selector;

import org.jspecify.annotations.NullMarked;
