/** Dialogs. */
@NullMarked
package facet.gem.aes.form;

import org.jspecify.annotations.NullMarked;
