/** The form_ calls: dialogs and alerts. */
@NullMarked
package facet.gem.aes.form;

import org.jspecify.annotations.NullMarked;
