package facet.tests.corpus;

import static facet.tos.call.Events.MU_MESAG;
import static facet.tos.call.Events.MU_TIMER;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A call log without the events that no two systems share, whatever the program. */
final class FairLog {
    private static final Pattern EVENTS = Pattern.compile("(\\S+ evnt_multi .* -> ret=)(\\d+)(.*)");

    /** EmuTOS sends this message of a later AES when an accessory is opened. */
    private static final Pattern WM_UNTOPPED = Pattern.compile(" ev_mmgpbuff=30,\\S+");

    private static final int LONGEST_ROUND = 4;
    private static final int MANY_ROUNDS = 32;

    private FairLog() {}

    /** Program by program: how their turns interleave is a matter of speed. */
    static Map<String, List<String>> of(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .map(FairLog::withoutIdleEvents)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .collect(groupingBy(line -> line.split(" ", 2)[0], collectingAndThen(toList(), FairLog::folded)));
    }

    /** A round of calls that comes many times in a row stands once, with its count, to keep the logs in step. */
    private static List<String> folded(List<String> calls) {
        List<String> folded = new ArrayList<>();
        int at = 0;
        while (at < calls.size()) {
            int length = 1;
            while (length <= LONGEST_ROUND && rounds(calls, at, length) < MANY_ROUNDS) {
                length++;
            }
            if (length > LONGEST_ROUND) {
                folded.add(calls.get(at++));
            } else {
                int rounds = rounds(calls, at, length);
                folded.addAll(calls.subList(at, at + length));
                folded.add(calls.get(at).split(" ", 2)[0] + " repeat calls=" + length + " times=" + rounds);
                at += rounds * length;
            }
        }
        return folded;
    }

    private static int rounds(List<String> calls, int start, int length) {
        int end = start + length;
        while (end < calls.size() && calls.get(end).equals(calls.get(end - length))) {
            end++;
        }
        return (end - start) / length;
    }

    /** Empty if there was no other event. */
    private static String withoutIdleEvents(String line) {
        Matcher call = EVENTS.matcher(line);
        if (!call.matches()) {
            return line;
        }
        String results = WM_UNTOPPED.matcher(call.group(3)).replaceFirst("");
        int idle = results.equals(call.group(3)) ? MU_TIMER : MU_TIMER | MU_MESAG;
        int events = Integer.parseInt(call.group(2)) & ~idle;
        return events == 0 ? "" : call.group(1) + events + results;
    }
}
