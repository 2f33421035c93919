package facet.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a Markdown table, each row as soon as it is measured. */
final class Table {
    Table(String... headings) {
        System.out.println();
        row((Object[]) headings);
        System.out.println("|" + "---|".repeat(headings.length));
    }

    void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String text(Object cell) {
        if (cell instanceof Double number) {
            return String.format(Locale.ROOT, number < 1 ? "%.2f" : "%,.1f", number);
        }
        return cell instanceof Number whole ? String.format(Locale.ROOT, "%,d", whole.longValue()) : cell.toString();
    }
}
