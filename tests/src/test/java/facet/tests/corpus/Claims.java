package facet.tests.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a script expects of its whole run on the built-in system, where no {@code expect} step can see it. Otherwise
 * a click that misses on both systems would pass.
 *
 * <pre>
 * # expect call PART OF A LOG'S LINE
 * # expect picture NAME is NAME
 * # expect picture NAME is not NAME
 * </pre>
 */
final class Claims {
    private static final String START = "# expect ";
    private static final String CALL = START + "call ";
    private static final Pattern PICTURES = Pattern.compile(START + "picture (\\S+) is (not )?(\\S+)");

    private Claims() {}

    static void check(CorpusScript script, Path run) throws IOException {
        String calls = Files.readString(run.resolve("calls.log")) + Files.readString(run.resolve("calls.vdi"));
        for (String line : script.lines()) {
            if (line.startsWith(START)) {
                assertThat(holds(line, calls, run)).as("%s; see %s", line, run).isTrue();
            }
        }
    }

    private static boolean holds(String claim, String calls, Path run) throws IOException {
        if (claim.startsWith(CALL)) {
            return calls.contains(claim.substring(CALL.length()));
        }
        Matcher pictures = PICTURES.matcher(claim);
        if (!pictures.matches()) {
            throw new IllegalArgumentException("neither a call nor a picture: " + claim);
        }
        long mismatch =
                Files.mismatch(run.resolve(pictures.group(1) + ".png"), run.resolve(pictures.group(3) + ".png"));
        return (mismatch < 0) == (pictures.group(2) == null);
    }
}
