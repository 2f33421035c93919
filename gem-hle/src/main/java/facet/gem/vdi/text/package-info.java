/** GEM-format fonts in guest memory: their sizes, effects and drawing. */
@NullMarked
package facet.gem.vdi.text;

import org.jspecify.annotations.NullMarked;
