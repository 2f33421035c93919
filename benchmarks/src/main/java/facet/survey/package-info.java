/** Measures how many of a sample of programs work on the built-in system, of those that work on EmuTOS. */
@NullMarked
package facet.survey;

import org.jspecify.annotations.NullMarked;
