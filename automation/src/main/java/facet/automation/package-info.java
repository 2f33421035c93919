/** The public API: an Atari ST that Java code boots, drives and examines. */
@NullMarked
package facet.automation;

import org.jspecify.annotations.NullMarked;
