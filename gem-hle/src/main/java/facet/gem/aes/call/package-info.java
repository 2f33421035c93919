/** What the AES's interactive tasks leave for the calls that started them. */
@NullMarked
package facet.gem.aes.call;

import org.jspecify.annotations.NullMarked;
