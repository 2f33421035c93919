/** What the tests of all modules share. */
@NullMarked
package facet.tests;

import org.jspecify.annotations.NullMarked;
