/** What each step does to a machine: pointing, typing, settling and looking. */
@NullMarked
package facet.automation.steps;

import org.jspecify.annotations.NullMarked;
