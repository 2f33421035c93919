package facet.automation.log;

import java.nio.file.Path;
import java.util.List;

/**
 * How two call logs differ, apart from comments, line ends and byte-order marks.
 *
 * @param differingCalls a changed call counts once, and so does one that only one log has
 * @param report what {@code facet diff} prints, line by line and free of control characters; nothing for equal logs
 */
public record LogDiff(long differingCalls, List<String> report) {
    /** Reads each file once, from start to end, so either may be a pipe. */
    public static LogDiff of(Path left, Path right) throws CallLogException {
        DiffReport report = new DiffReport(left, right);
        try (LogReader leftLog = LogReader.open(left);
                LogReader rightLog = LogReader.open(right)) {
            new Alignment(leftLog, rightLog, report::add).run();
        }
        return new LogDiff(report.differingCalls(), report.lines());
    }

    public boolean isEqual() {
        return differingCalls == 0;
    }
}
