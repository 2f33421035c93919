package facet.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Files whose paragraphs are a reason, behind #, and then the lines that the built-in system gives for EmuTOS's. */
public final class ListedDifferences {
    private ListedDifferences() {}

    /** Also fails if a listed difference has gone. A list that is missing counts as empty. */
    public static void assertOnly(List<String> actual, Path recording, Path... lists) throws IOException {
        List<String> expected = new ArrayList<>(Files.readAllLines(recording));
        for (Path list : lists) {
            for (String line : lines(list)) {
                String question = line.substring(0, line.indexOf(" -> ")) + " -> ";
                assertThat(expected).as("what %s is about", list).anyMatch(old -> old.startsWith(question));
                assertThat(expected).as("no longer different").doesNotContain(line);
                expected.replaceAll(old -> old.startsWith(question) ? line : old);
            }
        }
        List<String> wrong = IntStream.range(0, Math.min(actual.size(), expected.size()))
                .filter(i -> !actual.get(i).equals(expected.get(i)))
                .mapToObj(i -> "\n" + actual.get(i) + "\n    expected " + expected.get(i))
                .toList();
        assertThat(String.join("", wrong)).as("%s", recording.getFileName()).isEmpty();
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
    }

    private static List<String> lines(Path file) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String paragraph : Files.exists(file) ? Files.readString(file).split("\n\n") : new String[0]) {
            assertThat(paragraph).as("a reason in %s", file).startsWith("# ");
            paragraph.lines().filter(line -> !line.startsWith("# ")).forEach(lines::add);
        }
        return lines;
    }
}
