package facet.tests.corpus;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import facet.automation.log.CallLogException;
import facet.automation.log.DiffRow;
import facet.automation.log.LogDiff;
import facet.engine.log.IgnoredCalls;
import facet.engine.log.LogComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Spells how one program's calls differ between the two systems, as lines of a file of {@link Causes}. */
final class CallDifferences {
    /** Beyond this many lines for one function, a count and a checksum stand for them. */
    private static final int MOST_LINES = 8;

    private static final int MOST_PLACES = 4;
    private static final int LONGEST_FIELD = 64;
    private static final Pattern FIELD = Pattern.compile("(?:[^ \"]|\"(?:[^\"\\\\]++|\\\\.)*+\")++");

    /**
     * A call that differs; one that a system did not make is null.
     *
     * @param place its line in the ROM's log of the program, or the line that it would follow there
     */
    private record Pair(int place, String here, String onRom) {
        String subject() {
            return subjectOf(here != null ? here : onRom);
        }

        String text() {
            if (here == null || onRom == null) {
                return (here == null ? "only on the ROM " : "only here ")
                        + brief(fieldsOf(here == null ? onRom : here));
            }
            List<String> ours = fieldsOf(here);
            List<String> theirs = fieldsOf(onRom);
            return brief(unlike(ours, theirs)) + " | " + brief(unlike(theirs, ours));
        }
    }

    private CallDifferences() {}

    /** Leaves the two logs that it compares in those files, where the places can be looked up. */
    static List<String> between(List<String> here, Path hereFile, List<String> onRom, Path romFile)
            throws IOException, CallLogException {
        LogDiff diff = LogComparison.of(
                Files.write(hereFile, here), Files.write(romFile, onRom), IgnoredCalls.NONE, Integer.MAX_VALUE);
        List<String> lines = new ArrayList<>();
        group(pairs(diff.rows(), here, onRom), Pair::subject).forEach((subject, pairs) -> {
            Map<String, List<Pair>> alike = group(pairs, Pair::text);
            if (alike.size() > MOST_LINES) {
                lines.add(subject + ": " + pairs.size() + " calls differ, " + Crc.of(spellInFull(pairs)) + at(pairs));
            } else {
                alike.forEach((text, same) -> lines.add(subject + ": " + text.strip() + at(same)));
            }
        });
        return lines;
    }

    private static List<Pair> pairs(List<DiffRow> rows, List<String> here, List<String> onRom) {
        List<Pair> pairs = new ArrayList<>();
        int place = 0;
        DiffRow.Kind previous = DiffRow.Kind.GAP;
        for (DiffRow row : rows) {
            place = Math.max(place, row.right());
            if (row.kind() == DiffRow.Kind.LEFT) {
                pairs.add(new Pair(place, here.get(row.left() - 1), null));
            } else if (row.kind() == DiffRow.Kind.RIGHT) {
                String call = onRom.get(place - 1);
                boolean changed = previous == DiffRow.Kind.LEFT
                        && pairs.get(pairs.size() - 1).subject().equals(subjectOf(call));
                pairs.add(
                        new Pair(place, changed ? pairs.remove(pairs.size() - 1).here() : null, call));
            }
            previous = row.kind();
        }
        return pairs;
    }

    private static Map<String, List<Pair>> group(List<Pair> pairs, Function<Pair, String> key) {
        return pairs.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    }

    private static String spellInFull(List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> pair.place() + " " + pair.here() + " " + pair.onRom())
                .collect(joining("\n"));
    }

    private static String at(List<Pair> pairs) {
        List<String> places =
                pairs.stream().map(pair -> String.valueOf(pair.place())).toList();
        return Causes.AT
                + (places.size() <= MOST_PLACES
                        ? String.join(",", places)
                        : places.get(0) + ".." + places.get(places.size() - 1) + " x" + places.size());
    }

    /** The program and the function. */
    private static String subjectOf(String call) {
        String[] words = call.split(" ", 4);
        return words[0] + " " + words[words[1].startsWith("ws=") ? 2 : 1];
    }

    private static List<String> fieldsOf(String call) {
        List<String> fields = new ArrayList<>(
                FIELD.matcher(call).results().map(MatchResult::group).toList());
        for (String word : subjectOf(call).split(" ")) {
            fields.remove(word);
        }
        return fields;
    }

    private static List<String> unlike(List<String> fields, List<String> others) {
        return IntStream.range(0, fields.size())
                .filter(i -> i >= others.size() || !fields.get(i).equals(others.get(i)))
                .mapToObj(fields::get)
                .toList();
    }

    /** The arguments of an {@code evnt_multi} would fill three lines, and a string may be somebody's document. */
    private static String brief(List<String> fields) {
        int arrow = fields.indexOf("->");
        List<String> shown = new ArrayList<>(fields);
        if (arrow > MOST_PLACES) {
            shown.subList(0, arrow).clear();
            shown.add(0, Crc.of(String.join(" ", fields.subList(0, arrow))));
        }
        return shown.stream()
                .map(field -> field.length() > LONGEST_FIELD ? field.split("=", 2)[0] + "=" + Crc.of(field) : field)
                .collect(joining(" "));
    }
}
