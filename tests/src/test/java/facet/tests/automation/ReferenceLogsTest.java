package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.CallLine;
import facet.automation.log.LogDiff;
import facet.tests.Shared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceLogsTest {
    @ParameterizedTest
    @ValueSource(strings = {"low", "medium", "high", "tour"})
    void eachCallParsesAndEachMissingOneCountsOnce(String game, @TempDir Path folder) throws Exception {
        Path reference = Shared.reversi(game + ".vdi");
        List<String> lines = Files.readAllLines(reference);
        List<String> fewer = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            assertThat(CallLine.parse(lines.get(i)).orElseThrow()).hasToString(lines.get(i));
            if (i % 37 != 0) {
                fewer.add(lines.get(i));
            }
        }

        LogDiff diff = LogDiff.of(reference, Files.write(folder.resolve("fewer.vdi"), fewer));

        assertThat(diff.differingCalls()).isEqualTo(lines.size() - 1 - fewer.size());
    }
}
