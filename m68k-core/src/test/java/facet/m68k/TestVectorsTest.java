package facet.m68k;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Skip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the shared vectors, or the folder that {@code -Dm68k.vectors} names. */
class TestVectorsTest {
    @Test
    void everyVectorPasses() throws IOException {
        PlainBus plain = new PlainBus();
        int total = 0;
        int passed = 0;
        List<String> firstFailureOfEachFile = new ArrayList<>();
        for (Path file : TestVectorFile.list(folder())) {
            List<TestVector> vectors = TestVectorFile.read(file);
            List<TestVector> failed = vectors.stream()
                    .filter(vector -> !differences(vector, plain).isEmpty())
                    .toList();
            total += vectors.size();
            passed += vectors.size() - failed.size();
            if (!failed.isEmpty()) {
                firstFailureOfEachFile.add(file.getFileName() + ": " + failed.size() + " fail, first "
                        + failed.get(0).name() + "\n"
                        + String.join("\n", differences(failed.get(0), plain)));
            }
        }
        System.out.println(passed + " of " + total + " vectors pass");
        assertThat(firstFailureOfEachFile).isEmpty();
        assertThat(total).as("the number of vectors").isPositive();
        assertThat(plain.isBlank()).as("no write has strayed").isTrue();
    }

    private static List<String> differences(TestVector vector, PlainBus plain) {
        List<String> differences = vector.differences();
        differences.addAll(vector.differences(plain));
        return differences;
    }

    private static Path folder() {
        String named = System.getProperty("m68k.vectors");
        if (named != null) {
            return Path.of(System.getProperty("m68k.startDirectory", ""))
                    .resolve(named)
                    .normalize();
        }
        Path shared = Path.of(System.getProperty("facet.shared", "../../shared"), "m68000-vectors")
                .normalize();
        if (!Files.exists(shared)) {
            Skip.because(
                    shared + " is missing; name a folder of SingleStepTests/m68000 vectors with -Dm68k.vectors=DIR");
        }
        return shared;
    }
}
