package facet.gem.desktop.settings;

/** In the order of DESKTOP.INF's numbers. */
public enum SortOrder {
    NAME,
    DATE,
    SIZE,
    TYPE
}
