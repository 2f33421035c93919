package facet.engine.log;

import facet.automation.log.DiffRow;
import facet.automation.log.DiffRow.Kind;
import facet.engine.log.LogReader.Line;
import facet.text.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Counts the pairs of lines that differ, and lists the first of them with the lines around them. */
final class DiffListing {
    private static final int CONTEXT_LINES = 2;

    /** The answer to v_opnvwk just fits. */
    private static final int MAX_WIDTH = 300;

    private record Pair(Line left, Line right) {}

    private final Path leftFile;
    private final Path rightFile;
    private final int mostShown;

    /** Whether two lines of different text still tell of the same call. */
    private final BiPredicate<String, String> agree;

    private final List<DiffRow> listing = new ArrayList<>();

    /** The last equal lines that have not been listed. */
    private final List<Pair> before = new ArrayList<>();

    private boolean isEmpty = true;
    private boolean skipped;
    private int contextOwed;
    private long differing;

    DiffListing(Path leftFile, Path rightFile, int mostShown, BiPredicate<String, String> agree) {
        this.agree = agree;
        this.mostShown = mostShown;
        this.leftFile = leftFile;
        this.rightFile = rightFile;
    }

    /** Takes the next pair; a call that only one log has comes with null. */
    void add(@Nullable Line left, @Nullable Line right) {
        isEmpty = false;
        if (left != null
                && right != null
                && (left.text().equals(right.text()) || agree.test(left.text(), right.text()))) {
            same(new Pair(left, right));
        } else if (++differing <= mostShown) {
            different(left, right);
        } else {
            contextOwed = 0;
        }
    }

    /** Whether neither log had a call. */
    boolean isEmpty() {
        return isEmpty;
    }

    long differingCalls() {
        return differing;
    }

    List<DiffRow> rows() {
        return List.copyOf(listing);
    }

    private void same(Pair pair) {
        if (contextOwed > 0) {
            contextOwed--;
            list(pair);
            return;
        }
        before.add(pair);
        if (before.size() > CONTEXT_LINES) {
            before.remove(0);
            skipped = true;
        }
    }

    private void different(@Nullable Line left, @Nullable Line right) {
        if (skipped && !listing.isEmpty()) {
            row(Kind.GAP, null, null, "...");
        }
        before.forEach(this::list);
        before.clear();
        skipped = false;
        contextOwed = CONTEXT_LINES;
        String note = left != null && right != null
                ? Change.between(left.text(), right.text())
                : "only in " + (left == null ? rightFile : leftFile);
        DiffRow noteRow = rowOf(Kind.NOTE, null, null, note);
        // One note serves a run of calls that the other log lacks.
        if ((left == null || right == null)
                && !listing.isEmpty()
                && listing.get(listing.size() - 1).equals(noteRow)) {
            listing.remove(listing.size() - 1);
        }
        if (left != null) {
            row(Kind.LEFT, left, null, left.text());
        }
        if (right != null) {
            row(Kind.RIGHT, null, right, right.text());
        }
        listing.add(noteRow);
    }

    private void list(Pair pair) {
        row(Kind.CONTEXT, pair.left(), pair.right(), pair.left().text());
    }

    private void row(Kind kind, @Nullable Line left, @Nullable Line right, String text) {
        listing.add(rowOf(kind, left, right, text));
    }

    private static DiffRow rowOf(Kind kind, @Nullable Line left, @Nullable Line right, String text) {
        String shown = text.length() > MAX_WIDTH ? text.substring(0, MAX_WIDTH) + "..." : text;
        return new DiffRow(kind, numberOf(left), numberOf(right), Printable.of(shown));
    }

    private static int numberOf(@Nullable Line line) {
        return line == null ? 0 : line.number();
    }
}
