package facet.automation.log;

import facet.automation.log.LogReader.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a log that is yet to be compared, read no further than it has been looked at. */
final class Lookahead {
    private final LogReader reader;
    private final List<Line> lines = new ArrayList<>();
    private int start;
    private boolean ended;

    Lookahead(LogReader reader) {
        this.reader = reader;
    }

    /** The text of the line that many ahead; null past the end. */
    @Nullable
    String peek(int ahead) throws CallLogException {
        while (!ended && start + ahead >= lines.size()) {
            Line line = reader.next();
            if (line == null) {
                ended = true;
            } else {
                lines.add(line);
            }
        }
        return start + ahead < lines.size() ? lines.get(start + ahead).text() : null;
    }

    /** Removes that many of the lines that have been looked at, or as many as there are. */
    List<Line> take(int count) {
        int end = Math.min(start + count, lines.size());
        List<Line> taken = List.copyOf(lines.subList(start, end));
        start = end;
        // Shifting the rest only once it is the smaller half keeps the cost of a line constant.
        if (start > lines.size() / 2) {
            lines.subList(0, start).clear();
            start = 0;
        }
        return taken;
    }
}
