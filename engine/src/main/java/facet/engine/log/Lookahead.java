package facet.engine.log;

import facet.automation.log.CallLogException;
import facet.engine.log.LogReader.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a log that is yet to be compared, read no further than it has been looked at. */
final class Lookahead {
    /** Gives a log's calls one at a time, and null at the end. */
    interface Source {
        @Nullable
        Line next() throws CallLogException;
    }

    /** Far more than the usual lines take in a search for an anchor, but a line can hold a whole file. */
    static final int MAX_CHARACTERS = 8 << 20;

    private final Source reader;
    private final IgnoredCalls ignored;
    private final List<Line> lines = new ArrayList<>();
    private int start;
    private long characters;
    private boolean ended;

    Lookahead(Source reader, IgnoredCalls ignored) {
        this.ignored = ignored;
        this.reader = reader;
    }

    /** The text of the line that many ahead; null past the end. */
    @Nullable
    String peek(int ahead) throws CallLogException {
        while (!ended && start + ahead >= lines.size()) {
            Line line = reader.next();
            if (line == null) {
                ended = true;
            } else if (!ignored.has(line.text())) {
                lines.add(line);
                characters += line.text().length();
            }
        }
        return start + ahead < lines.size() ? lines.get(start + ahead).text() : null;
    }

    /** Whether a search that has come that far ahead should stop, to save memory. */
    boolean isFullAt(int ahead) {
        return characters > MAX_CHARACTERS && start + ahead + Alignment.ANCHOR_LINES >= lines.size();
    }

    /** Removes that many of the lines that have been looked at, or as many as there are. */
    List<Line> take(int count) {
        int end = Math.min(start + count, lines.size());
        List<Line> taken = List.copyOf(lines.subList(start, end));
        start = end;
        for (Line line : taken) {
            characters -= line.text().length();
        }
        // Shifting the rest only once it is the smaller half keeps the cost of a line constant.
        if (start > lines.size() / 2) {
            lines.subList(0, start).clear();
            start = 0;
        }
        return taken;
    }
}
