package facet.automation.live;

import facet.automation.screen.Span;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lays the screen's strings out as lines of text, each string in its own column. */
final class TextLayout {
    private TextLayout() {}

    /** The spans of one row must come from the left. */
    static String of(List<Span> spans) {
        Map<Integer, StringBuilder> rows = new TreeMap<>();
        for (Span span : spans) {
            StringBuilder row = rows.computeIfAbsent(span.cells().y(), y -> new StringBuilder());
            int column = span.cells().x()
                    * span.text().length()
                    / Math.max(1, span.cells().width());
            row.append(" ".repeat(Math.max(row.isEmpty() ? 0 : 1, column - row.length())))
                    .append(span.text());
        }
        return rows.values().stream().map(row -> row.toString().stripTrailing()).collect(Collectors.joining("\n"));
    }
}
