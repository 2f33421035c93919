/** The system's fonts, pointers and icons, read from the text drawings among this package's resources. */
@NullMarked
package facet.gem.art;

import org.jspecify.annotations.NullMarked;
