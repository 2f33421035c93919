package facet.tests.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The corpus suite. It runs the quick scripts; {@code -Dcorpus=all} runs all and prints the table of results, and
 * {@code -Dcorpus=eyes,cmanship-*} does so for some. Each run's files stay in {@code target/corpus}.
 */
class CorpusTest {
    private static final Path RESULTS = Path.of("target/corpus");

    private final String chosen = System.getProperty("corpus");
    private final List<String> table = new ArrayList<>(List.of("| Script | Result | Cause |", "|---|---|---|"));

    @TestFactory
    Stream<DynamicTest> programsBehaveAsOnTheRom() throws IOException {
        List<CorpusScript> scripts =
                CorpusScript.all().stream().filter(this::isChosen).toList();
        assertThat(scripts).as("the scripts that -Dcorpus chooses").isNotEmpty();
        return scripts.stream()
                .map(script -> dynamicTest(script.name(), () -> check(script)))
                .onClose(this::printTable);
    }

    private boolean isChosen(CorpusScript script) {
        if (chosen == null) {
            return script.isQuick();
        }
        return chosen.equals("all")
                || script.name().matches(chosen.replace("*", ".*").replace(',', '|'));
    }

    private void check(CorpusScript script) throws IOException {
        Path folder = RESULTS.resolve(script.name());
        Verdict verdict = CorpusRun.of(script, folder);
        table.add(verdict.row());
        Files.write(RESULTS.resolve("results.md"), table);
        assertThat(verdict.surprises()).as("not declared; see " + folder).isEmpty();
        assertThat(verdict.outdated()).as("declared, but not seen").isEmpty();
    }

    private void printTable() {
        if (chosen != null) {
            table.forEach(System.out::println);
        }
    }
}
