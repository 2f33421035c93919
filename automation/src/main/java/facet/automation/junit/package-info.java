/** Machines for JUnit 5 tests. Only this package needs JUnit on the class path. */
@NullMarked
package facet.automation.junit;

import org.jspecify.annotations.NullMarked;
