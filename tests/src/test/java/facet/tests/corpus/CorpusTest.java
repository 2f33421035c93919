package facet.tests.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import facet.tests.Checkout;
import facet.tests.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The corpus suite: usually the quick scripts, and with {@code -Deverything} all. {@code -Dcorpus=eyes,cmanship-*}
 * chooses some. Each run's files stay in {@code target/corpus}.
 */
class CorpusTest {
    private static final Path RESULTS = Path.of("target/corpus");

    private final String chosen = System.getProperty("corpus");

    @TestFactory
    Stream<DynamicTest> programsDifferFromTheRomOnlyAsExpected() throws IOException {
        List<CorpusScript> scripts =
                CorpusScript.all().stream().filter(this::isChosen).toList();
        assertThat(scripts).as("the scripts that -Dcorpus chooses").isNotEmpty();
        return scripts.stream().map(script -> dynamicTest(script.name(), () -> check(script)));
    }

    @Test
    void everyFileOfDifferencesHasItsScript() throws IOException {
        List<Path> allowed =
                CorpusScript.all().stream().map(CorpusScript::differences).toList();
        try (Stream<Path> files = Files.list(Checkout.RESOURCES.resolve("corpus"))) {
            assertThat(files.filter(file -> !file.toString().endsWith(CorpusScript.EXTENSION)))
                    .isSubsetOf(allowed);
        }
    }

    private boolean isChosen(CorpusScript script) {
        if (chosen == null) {
            return script.isQuick() || TestRun.isEverything();
        }
        return chosen.equals("all")
                || script.name().matches(chosen.replace("*", ".*").replace(',', '|'));
    }

    private static void check(CorpusScript script) throws Exception {
        Path folder = RESULTS.resolve(script.name());
        List<String> found = CorpusRun.differences(script, folder);
        Path file = script.differences();
        Causes expected = Causes.parse(Files.exists(file) ? Files.readAllLines(file) : List.of());
        if (TestRun.isRecording() && !expected.complaintsAbout(found).isEmpty()) {
            expected = expected.updatedTo(found);
            Files.write(file, expected.lines());
        }
        assertThat(String.join("\n", expected.complaintsAbout(found)))
                .as("%s against the runs in %s; -Drecord writes a candidate", file.getFileName(), folder)
                .isEmpty();
    }
}
