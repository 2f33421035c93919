/** Deciding from their system calls when the guest's programs have finished reacting. */
@NullMarked
package facet.engine.settle;

import org.jspecify.annotations.NullMarked;
