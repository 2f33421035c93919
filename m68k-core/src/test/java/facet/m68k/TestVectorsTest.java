package facet.m68k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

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
        int total = 0;
        int passed = 0;
        List<String> firstFailureOfEachFile = new ArrayList<>();
        for (Path file : TestVectorFile.list(folder())) {
            List<TestVector> vectors = TestVectorFile.read(file);
            List<TestVector> failed = vectors.stream()
                    .filter(vector -> !vector.differences().isEmpty())
                    .toList();
            total += vectors.size();
            passed += vectors.size() - failed.size();
            if (!failed.isEmpty()) {
                firstFailureOfEachFile.add(file.getFileName() + ": " + failed.size() + " fail, first "
                        + failed.get(0).name() + "\n"
                        + String.join("\n", failed.get(0).differences()));
            }
        }
        System.out.println(passed + " of " + total + " vectors pass");
        assertThat(firstFailureOfEachFile).isEmpty();
        assertThat(total).as("the number of vectors").isPositive();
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
            String line = "Skipped: " + shared
                    + " is missing; name a folder of SingleStepTests/m68000 vectors with -Dm68k.vectors=DIR";
            System.err.println(line);
            abort(line);
        }
        return shared;
    }
}
