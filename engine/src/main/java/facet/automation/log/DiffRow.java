package facet.automation.log;

/**
 * One row in a listing of differences.
 *
 * @param left the line's number in the first log; 0 if it has none there
 * @param right the same in the second
 */
public record DiffRow(Kind kind, int left, int right, String text) {
    /** What a row shows, and the mark that stands before it. */
    public enum Kind {
        CONTEXT(' '),
        LEFT('-'),
        RIGHT('+'),
        /** Says how the one or two rows above differ. */
        NOTE('!'),
        /** Stands for equal lines that are left out. */
        GAP('.');

        private final char mark;

        Kind(char mark) {
            this.mark = mark;
        }

        public char mark() {
            return mark;
        }
    }
}
