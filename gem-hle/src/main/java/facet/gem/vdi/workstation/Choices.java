package facet.gem.vdi.workstation;

/** The VDI's rule for a numbered choice: one that does not exist selects the default. */
final class Choices {
    private Choices() {}

    static int within(int wanted, int lowest, int highest, int fallback) {
        return wanted >= lowest && wanted <= highest ? wanted : fallback;
    }

    /** For choices that are numbered from 0, with the first as the default. */
    static <E> E pick(E[] choices, int index) {
        return choices[within(index, 0, choices.length - 1, 0)];
    }
}
