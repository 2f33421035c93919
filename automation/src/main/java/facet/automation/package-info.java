/** An Atari ST for tests to work. Start with {@link facet.automation.AtariSt}. */
@NullMarked
package facet.automation;

import org.jspecify.annotations.NullMarked;
