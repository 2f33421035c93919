package facet.automation.log;

import facet.text.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How two call logs differ, apart from comments and from what editors do to a text.
 *
 * @param differingCalls a changed call counts once, and so does one that only one log has
 * @param shownCalls how many of those are in the rows
 * @param rows the first differences with their context, free of control characters
 * @param warnings what was not compared, for the user
 */
public record LogDiff(
        Path left, Path right, long differingCalls, long shownCalls, List<DiffRow> rows, List<String> warnings) {
    /** How many differences {@code facet diff} prints. */
    public static final int USUALLY_SHOWN = 10;

    public static LogDiff of(Path left, Path right) throws CallLogException {
        return of(left, right, IgnoredCalls.NONE, USUALLY_SHOWN);
    }

    /** Reads each file once, from start to end, so either may be a pipe. */
    public static LogDiff of(Path left, Path right, IgnoredCalls ignored, int mostShown) throws CallLogException {
        try (LogReader leftLog = LogReader.open(left);
                LogReader rightLog = LogReader.open(right)) {
            return of(left, leftLog, right, rightLog, ignored, mostShown);
        }
    }

    /** A file of calls, with or without a header, and those of a run, which the report calls {@code name}. */
    public static LogDiff of(Path left, Path name, List<String> calls) throws CallLogException {
        try (LogReader leftLog = LogReader.open(left);
                LogReader rightLog = LogReader.of(name, calls)) {
            return of(left, leftLog.trusted(), name, rightLog, IgnoredCalls.NONE, USUALLY_SHOWN);
        }
    }

    private static LogDiff of(
            Path left, LogReader leftLog, Path right, LogReader rightLog, IgnoredCalls ignored, int mostShown)
            throws CallLogException {
        // Two excerpts are compared as they are: either may just happen to hold nothing new.
        int order = leftLog.statedVersion() == rightLog.statedVersion() ? 0 : leftLog.version() - rightLog.version();
        DiffListing listing = new DiffListing(
                left,
                right,
                mostShown,
                (one, other) -> order < 0 ? SharedCalls.agree(one, other) : order > 0 && SharedCalls.agree(other, one));
        Lookahead lefts = new Lookahead(order == 0 ? leftLog::next : new SharedCalls(leftLog), ignored);
        Lookahead rights = new Lookahead(order == 0 ? rightLog::next : new SharedCalls(rightLog), ignored);
        new Alignment(lefts, rights, listing::add).run();
        List<String> warnings = new ArrayList<>();
        if (order != 0) {
            warnings.add(Printable.of((order < 0 ? left : right)
                    + " is a log of version 1, so checksums and Line-A calls were not compared"));
        }
        if (listing.isEmpty()) {
            warnings.add("neither log holds a call to compare");
        }
        long differing = listing.differingCalls();
        return new LogDiff(left, right, differing, Math.min(differing, mostShown), listing.rows(), warnings);
    }

    public boolean isEqual() {
        return differingCalls == 0;
    }

    /** What {@code facet diff} prints, line by line; nothing for equal logs. */
    public List<String> report() {
        if (isEqual()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(Printable.of("--- " + left), Printable.of("+++ " + right)));
        rows.forEach(row -> lines.add(spell(row)));
        lines.add(summary());
        return lines;
    }

    /** As in "12 calls differ; the first 10 are shown". */
    public String summary() {
        String count = differingCalls == 1 ? "1 call differs" : differingCalls + " calls differ";
        return differingCalls > shownCalls ? count + "; the first " + shownCalls + " are shown" : count;
    }

    private static String spell(DiffRow row) {
        return row.kind() == DiffRow.Kind.GAP
                ? row.text()
                : String.format(
                        Locale.ROOT,
                        "%c %5s %5s  %s",
                        row.kind().mark(),
                        row.left() == 0 ? "" : row.left(),
                        row.right() == 0 ? "" : row.right(),
                        row.text());
    }
}
