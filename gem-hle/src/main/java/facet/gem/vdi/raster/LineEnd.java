package facet.gem.vdi.raster;

/** How a line begins or ends, in the order of {@code vsl_ends}. */
public enum LineEnd {
    SQUARED,
    ARROW,
    ROUNDED
}
