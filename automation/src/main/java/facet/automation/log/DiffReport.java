package facet.automation.log;

import facet.automation.log.LogReader.Line;
import facet.text.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Counts the pairs of lines that differ, and lists the first of them with the lines around them. */
final class DiffReport {
    private static final int MAX_SHOWN = 10;
    private static final int CONTEXT_LINES = 2;

    /** The answer to v_opnvwk just fits. */
    private static final int MAX_WIDTH = 300;

    private record Pair(Line left, Line right) {}

    private final Path leftFile;
    private final Path rightFile;
    private final List<String> listing = new ArrayList<>();

    /** The last equal lines that have not been listed. */
    private final List<Pair> before = new ArrayList<>();

    private boolean skipped;
    private int contextOwed;
    private long differing;

    DiffReport(Path leftFile, Path rightFile) {
        this.leftFile = leftFile;
        this.rightFile = rightFile;
    }

    /** Takes the next pair; a call that only one log has comes with null. */
    void add(@Nullable Line left, @Nullable Line right) {
        if (left != null && right != null && left.text().equals(right.text())) {
            same(new Pair(left, right));
        } else if (++differing <= MAX_SHOWN) {
            different(left, right);
        } else {
            contextOwed = 0;
        }
    }

    long differingCalls() {
        return differing;
    }

    List<String> lines() {
        if (differing == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of("--- " + leftFile, "+++ " + rightFile));
        lines.addAll(listing);
        String count = differing == 1 ? "1 call differs" : differing + " calls differ";
        lines.add(differing > MAX_SHOWN ? count + "; the first " + MAX_SHOWN + " are shown" : count);
        return lines.stream().map(Printable::of).toList();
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
            listing.add("...");
        }
        before.forEach(this::list);
        before.clear();
        skipped = false;
        contextOwed = CONTEXT_LINES;
        if (left != null) {
            row('-', left, null, left.text());
        }
        if (right != null) {
            row('+', null, right, right.text());
        }
        String note = left != null && right != null
                ? Change.between(left.text(), right.text())
                : "only in " + (left == null ? rightFile : leftFile);
        row('!', null, null, note);
    }

    private void list(Pair pair) {
        row(' ', pair.left(), pair.right(), pair.left().text());
    }

    private void row(char mark, @Nullable Line left, @Nullable Line right, String text) {
        String shown = text.length() > MAX_WIDTH ? text.substring(0, MAX_WIDTH) + "..." : text;
        listing.add(String.format(Locale.ROOT, "%c %5s %5s  %s", mark, numberOf(left), numberOf(right), shown));
    }

    private static String numberOf(@Nullable Line line) {
        return line == null ? "" : Integer.toString(line.number());
    }
}
