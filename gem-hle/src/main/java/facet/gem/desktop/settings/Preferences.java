package facet.gem.desktop.settings;

/** The first byte of the #E line. */
public record Preferences(int bits) {
    private static final int SHOWS_ICONS = 0x80;
    private static final int SORT_ORDER = 0x60;
    private static final int SORT_SHIFT = 5;
    private static final int CONFIRMS_DELETES = 0x10;
    private static final int CONFIRMS_COPIES = 0x08;

    public static final Preferences USUAL = new Preferences(SHOWS_ICONS | CONFIRMS_DELETES | CONFIRMS_COPIES);

    public boolean showsIcons() {
        return (bits & SHOWS_ICONS) != 0;
    }

    public SortOrder sortOrder() {
        return SortOrder.values()[(bits & SORT_ORDER) >> SORT_SHIFT];
    }

    public boolean confirmsDeletes() {
        return (bits & CONFIRMS_DELETES) != 0;
    }

    public boolean confirmsCopies() {
        return (bits & CONFIRMS_COPIES) != 0;
    }

    public Preferences showingIcons(boolean icons) {
        return with(SHOWS_ICONS, icons ? SHOWS_ICONS : 0);
    }

    public Preferences sortingBy(SortOrder order) {
        return with(SORT_ORDER, order.ordinal() << SORT_SHIFT);
    }

    public Preferences confirming(boolean deletes, boolean copies) {
        return with(
                CONFIRMS_DELETES | CONFIRMS_COPIES, (deletes ? CONFIRMS_DELETES : 0) | (copies ? CONFIRMS_COPIES : 0));
    }

    private Preferences with(int mask, int value) {
        return new Preferences((bits & ~mask) | value);
    }
}
