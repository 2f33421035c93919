package facet.engine.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.CallLine;
import facet.text.AtariCharset;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallLineTest {
    @Test
    void everyCallOfVersion1Parses() throws Exception {
        List<String> lines = Files.readAllLines(VdiLogTest.sample());

        assertThat(lines.stream().flatMap(line -> CallLine.parse(line).stream()).map(CallLine::toString))
                .isEqualTo(lines.subList(1, lines.size()));
    }

    @Test
    void givesTheArraysBack() {
        CallLine line = CallLine.parse("A ws=2 v_justified pts=-8,3 int=1,0 text=\"é \\\"\\x0A\" -> pts=4,5")
                .orElseThrow();

        assertThat(line.workstation()).isEqualTo("2");
        assertThat(line.ptsin()).containsExactly(-8, 3);
        assertThat(line.intin()).containsExactly(1, 0, 0x82, ' ', '"', 10);
        assertThat(line.ptsout()).containsExactly(4, 5);
        assertThat(line.intout()).isEmpty();
    }

    @Test
    void theLongestTextOfEveryCharacterSurvives() {
        int[] codes = IntStream.range(0, Short.MAX_VALUE).map(i -> i % 256).toArray();
        StringBuilder text = new StringBuilder();
        IntStream.of(codes).forEach(code -> text.append(AtariCharset.toUnicode(code)));

        String line = "A ws=1 v_gtext " + Fields.ofText(text.toString());

        assertThat(line).doesNotContainPattern("\\p{Cntrl}");
        assertThat(CallLine.parse(line).orElseThrow().intin()).isEqualTo(codes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#A ws=1 f", "hello world", "A ws=1 f x", "A ws=1 f text=\"open", "A ws=1 f -> ->"})
    void refusesWhatIsNoCall(String line) {
        assertThat(CallLine.parse(line)).isEmpty();
    }
}
