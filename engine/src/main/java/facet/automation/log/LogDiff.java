package facet.automation.log;

import facet.engine.log.IgnoredCalls;
import facet.engine.log.LogComparison;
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
    /** With the first ten differences. Either file may be a pipe. */
    public static LogDiff of(Path left, Path right) throws CallLogException {
        return LogComparison.of(left, right, IgnoredCalls.NONE, LogComparison.USUALLY_SHOWN);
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
