package facet.tests.corpus;

import static facet.gem.aes.event.Events.MU_MESAG;
import static facet.gem.aes.event.Events.MU_TIMER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A call log without what depends on a system's speed, size or version, whatever the program. */
final class FairLog {
    private static final Pattern EVENTS = Pattern.compile("(\\S+ evnt_multi .* -> ret=)(\\d+)(.*)");

    /** EmuTOS sends this message of a later AES when an accessory is opened. */
    private static final Pattern WM_UNTOPPED = Pattern.compile(" ev_mmgpbuff=30,\\S+");

    private static final Pattern OWN_ANSWER = Pattern.compile("^(\\S+ (?:Malloc number=-1|Sversion)) -> .*");

    private FairLog() {}

    /** Writes it beside {@code log}, program by program: how their turns interleave is a matter of speed. */
    static Path of(Path log) throws IOException {
        List<String> lines = Files.readAllLines(log).stream()
                .map(line -> OWN_ANSWER.matcher(line).replaceFirst("$1"))
                .map(FairLog::withoutIdleEvents)
                .filter(line -> !line.isEmpty())
                .sorted(Comparator.comparing(line -> line.startsWith("#") ? "" : line.split(" ", 2)[0]))
                .toList();
        return Files.write(log.resolveSibling("fair-" + log.getFileName()), lines);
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
