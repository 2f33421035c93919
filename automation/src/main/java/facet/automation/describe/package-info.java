/** Reads the outline of the screen from the guest's object trees and text. */
@NullMarked
package facet.automation.describe;

import org.jspecify.annotations.NullMarked;
