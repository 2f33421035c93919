package facet.engine.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.log.LogDiff;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogDiffTest {
    private static final String EXTRA = "A ws=1 v_clrwk";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, 0", "UTF-8, 1", "UTF-8, 2", "UTF-16LE, 1", "UTF-16BE, 1"})
    void ignoresCommentsLineEndsAndMarks(Charset charset, int lineEnd) throws Exception {
        String text = Files.readString(VdiLogTest.sample())
                .replace("\n", "\n# note\n\n")
                .replace("\n", List.of("\n", "\r\n", "\r").get(lineEnd));
        Path file = Files.writeString(folder.resolve("b"), "\uFEFF" + text, charset);

        assertThat(LogDiff.of(VdiLogTest.sample(), file).report()).isEmpty();
    }

    @Test
    void ignoresWhatEditorsDoOutsideStrings() throws IOException {
        String call = "MY\\x20ED Fopen fname=\"a \\\"b\\\" \\x1B'\" mode=-1 -> ret=6";
        for (String edited : List.of(
                "\tMY\\x20ED\tFopen  fname=\"a \\\"b\\\" \\x1B'\"\tmode=-1\t->\tret=6 ",
                "my\\X20ed FOPEN FNAME=\"a \\\"b\\\" \\X1b'\" Mode=-1 -> RET=6",
                "MY\\x20ED\u00A0Fopen fname=“a \\“b\\” \\x1B’” mode=−1 → ret=6")) {
            assertThat(diff(List.of(call), List.of(edited)).report()).isEmpty();
        }
        assertThat(diff(List.of(call), List.of(call.replace("a ", "a  "))).isEqual())
                .isFalse();
        assertThat(diff(List.of(call), List.of(call.replace("a ", "A "))).report())
                .anyMatch(line -> line.endsWith("(letter case)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void refusesUtf16WithoutAMark(Charset charset) throws Exception {
        Path file = Files.writeString(folder.resolve("b"), Files.readString(VdiLogTest.sample()), charset);

        assertThatThrownBy(() -> LogDiff.of(VdiLogTest.sample(), file)).hasMessageContaining("byte-order mark");
    }

    @ParameterizedTest
    @CsvSource({"V_CLRWK, 3", "vq_*, 3", "xbios, 2", "xbios_99, 3", "vdi xbios, 0", "*, 1"})
    void leavesOutChosenCalls(String names, int left) throws IOException {
        Path more = log("b", List.of(EXTRA, "A ws=1 vq_mouse", "A Random -> ret=1", "A xbios_99"));

        assertThat(LogComparison.of(log("a", List.of()), more, IgnoredCalls.of(List.of(names.split(" "))), 10)
                        .differingCalls())
                .isEqualTo(left);
    }

    @Test
    void theHeaderIsACommentLikeAnyOther() throws IOException {
        Path bare = Files.writeString(folder.resolve("bare"), EXTRA);

        assertThat(LogDiff.of(bare, log("b", List.of(EXTRA))).isEqual()).isTrue();
        assertThat(LogDiff.of(bare, log("b", List.of())).differingCalls()).isEqualTo(1);
    }

    @Test
    void showsLineNumbersContextAndTheArgument() throws IOException {
        List<String> changed = bars(12);
        changed.set(3, "A ws=1 v_bar pts=3,7,9,9");
        changed.add(11, EXTRA);

        assertThat(diff(bars(12), changed).report())
                .containsExactly(
                        "--- " + folder.resolve("a"),
                        "+++ " + folder.resolve("b"),
                        "      3     3  A ws=1 v_bar pts=1,0,9,9",
                        "      4     4  A ws=1 v_bar pts=2,0,9,9",
                        "-     5        A ws=1 v_bar pts=3,0,9,9",
                        "+           5  A ws=1 v_bar pts=3,7,9,9",
                        "!              v_bar: pts[1] (y1) 0 became 7",
                        "      6     6  A ws=1 v_bar pts=4,0,9,9",
                        "      7     7  A ws=1 v_bar pts=5,0,9,9",
                        "...",
                        "     11    11  A ws=1 v_bar pts=9,0,9,9",
                        "     12    12  A ws=1 v_bar pts=10,0,9,9",
                        "+          13  A ws=1 v_clrwk",
                        "!              only in " + folder.resolve("b"),
                        "     13    14  A ws=1 v_bar pts=11,0,9,9",
                        "2 calls differ");
    }

    @Test
    void aRunOfMissingCallsHasOneNote() throws IOException {
        assertThat(diff(bars(4), bars(1)).report())
                .filteredOn(line -> line.matches("[-!] .*"))
                .extracting(line -> line.charAt(0))
                .containsExactly('-', '-', '-', '!');
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 vsf_color int=1 -> int=1 | 1 vsf_color int=1 -> int=0 | returned int[0] (color_index) 1 became 0",
                "1 v_gtext text=\"a\" | 2 v_gtext text=\"b\" | ws 1 became 2, text \"a\" became \"b\"",
                "1 vdi_240 int=1 | 1 vdi_240 int=1,2 | int[1] nothing became 2",
                "1 vdi_240 int=1,1,1,1,1,1 | 1 vdi_240 | int[3] 1 became nothing, and 2 more",
                "1 v_bar | 1 v_rbox | v_bar became v_rbox",
                "1 v_bar | 1 v_bar pts= | a line is not a valid call"
            })
    void namesTheChange(String left, String right, String change) throws IOException {
        assertThat(diff(List.of("A ws=" + left), List.of("A ws=" + right)).report())
                .anyMatch(line -> line.endsWith(change))
                .endsWith("1 call differs");
    }

    @Test
    void pairsAChangedCallThatFollowsAnInsertedOne() throws IOException {
        LogDiff diff = diff(bars(1), List.of(EXTRA, "A ws=1 v_bar pts=0,0,9,8"));

        assertThat(diff.report())
                .anyMatch(line -> line.endsWith("(y2) 9 became 8"))
                .endsWith("2 calls differ");
    }

    /** With one kind of line, or a few, there are many wrong ways to align. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 200})
    void oneEditIsOneDifferenceAnywhere(int period) throws IOException {
        List<String> lines = new ArrayList<>();
        Collections.nCopies(200 / period, bars(period)).forEach(lines::addAll);
        for (int at : new int[] {0, 1, 100, 190, 199}) {
            List<String> inserted = new ArrayList<>(lines);
            inserted.add(at, EXTRA);
            List<String> changed = new ArrayList<>(lines);
            changed.set(at, EXTRA);

            assertThat(diff(lines, inserted).differingCalls())
                    .as("inserted at %d", at)
                    .isEqualTo(1);
            assertThat(diff(inserted, lines).differingCalls())
                    .as("deleted at %d", at)
                    .isEqualTo(1);
            assertThat(diff(lines, changed).differingCalls())
                    .as("changed at %d", at)
                    .isEqualTo(1);
        }
    }

    @Test
    void countsScatteredAndLongInsertions() throws IOException {
        Random random = new Random(1986);
        List<String> longer = bars(3000);
        longer.addAll(1500, Collections.nCopies(5000, EXTRA));
        for (int i = 0; i < 100; i++) {
            longer.add(random.nextInt(longer.size()), EXTRA);
        }

        assertThat(diff(bars(3000), longer).report())
                .hasSizeLessThan(80)
                .endsWith("5100 calls differ; the first 10 are shown");
    }

    @Test
    void countsLogsThatShareNothingOrEndEarly() throws IOException {
        assertThat(diff(bars(300), Collections.nCopies(200, EXTRA)).differingCalls())
                .isEqualTo(300);
        assertThat(diff(bars(45_000), bars(10)).differingCalls()).isEqualTo(44_990);
    }

    @Test
    void controlCharactersNeverReachTheReport() throws IOException {
        LogDiff diff = diff(List.of("A ws=1 v_gtext text=\"\033[2J\""), List.of("A ws=1 v_gtext text=\"\u009B\007\""));

        assertThat(String.join("", diff.report())).contains("\\x1B[2J").doesNotContainPattern("\\p{Cc}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | the file is empty",
                "Dear Sir | not a call log: line 1 is not a call",
                "x\033[0m | not a call log: line 1 has a terminal's colour codes",
                "# facet script 1 | not a call log: it holds no calls",
                "éPNG | not a call log: it is not UTF-8 text, nor UTF-16 with a byte-order mark",
                "# facet call log 3 | this is a call log of version 3; this Facet reads versions 1 and 2"
            })
    void refusesWhatIsNoLog(String contents, String cause) throws Exception {
        assertRefused(Files.writeString(folder.resolve("b"), contents, ISO_8859_1), cause);
    }

    @Test
    void refusesAMissingFileAFolderAndAnEndlessLine() throws Exception {
        assertRefused(folder.resolve("none"), "no such file or folder");
        assertRefused(folder, "this is a folder, not a call log");
        assertRefused(
                Files.write(folder.resolve("b"), "x".repeat(3 << 20).getBytes(ISO_8859_1)),
                "not a call log: line 1 is longer than any call");
    }

    private static void assertRefused(Path file, String cause) throws Exception {
        Path good = VdiLogTest.sample();
        assertThatIOException().isThrownBy(() -> LogDiff.of(good, file)).withMessage(file + ": " + cause);
        assertThatIOException().isThrownBy(() -> LogDiff.of(file, file)).withMessage(file + ": " + cause);
    }

    private static List<String> bars(int count) {
        return new ArrayList<>(IntStream.range(0, count)
                .mapToObj(x -> "A ws=1 v_bar pts=" + x + ",0,9,9")
                .toList());
    }

    private LogDiff diff(List<String> left, List<String> right) throws IOException {
        return LogDiff.of(log("a", left), log("b", right));
    }

    private Path log(String name, List<String> calls) throws IOException {
        return Files.writeString(folder.resolve(name), "# facet call log 1\n" + String.join("\n", calls) + "\n");
    }
}
