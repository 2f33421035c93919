/** Reading and replacing the user's files safely. */
@NullMarked
package facet.host;

import org.jspecify.annotations.NullMarked;
