package facet.gem.vdi.raster;

import facet.state.Id;

/** How a line begins or ends, in the order of {@code vsl_ends}. */
public enum LineEnd {
    @Id("squared")
    SQUARED,
    @Id("arrow")
    ARROW,
    @Id("rounded")
    ROUNDED
}
