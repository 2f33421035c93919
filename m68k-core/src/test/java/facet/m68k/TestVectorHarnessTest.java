package facet.m68k;

import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.m68k.Access.Kind;
import facet.m68k.TestVector.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The harness must be able to fail. */
class TestVectorHarnessTest {
    private static final int NEXT_WORD = 0x1234;
    private static final Access PREFETCH = new Access(0, Kind.READ_WORD, 2, START + 4, NEXT_WORD);
    private static final Snapshot BEFORE = snapshot(START + 4, NOP, NOP, NEXT_WORD);
    private static final Snapshot AFTER = snapshot(START + 6, NOP, NEXT_WORD, NEXT_WORD);

    private static Snapshot snapshot(int pc, int ir, int irc, int word) {
        List<Integer> registers = new ArrayList<>(Collections.nCopies(18, 0));
        registers.addAll(List.of(pc, ir, irc));
        return new Snapshot(registers, Map.of(START + 4, word));
    }

    private static List<String> nop(Snapshot after, int cycles, Access access) {
        return new TestVector("nop", BEFORE, after, cycles, List.of(access)).differences();
    }

    @Test
    void noticesEachKindOfDifference() {
        assertThat(nop(AFTER, 4, PREFETCH)).isEmpty();
        assertThat(nop(AFTER, 6, PREFETCH)).singleElement().asString().startsWith("cycles");
        assertThat(nop(snapshot(START + 6, NOP, NOP, NEXT_WORD), 4, PREFETCH))
                .singleElement()
                .asString()
                .startsWith("irc");
        assertThat(nop(snapshot(START + 6, NOP, NEXT_WORD, 0), 4, PREFETCH))
                .singleElement()
                .asString()
                .startsWith("memory");
        assertThat(nop(AFTER, 4, new Access(2, Kind.READ_WORD, 2, START + 4, NEXT_WORD)))
                .singleElement()
                .asString()
                .startsWith("bus");
    }

    @Test
    void refusesAFolderWithoutVectors(@TempDir Path folder) {
        assertThatThrownBy(() -> TestVectorFile.list(folder)).hasMessageContaining(folder + " holds no");
        assertThatThrownBy(() -> TestVectorFile.list(folder.resolve("absent")))
                .hasMessageContaining("absent is not a folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NOP.json.bin", "NOP.json.bin.gz"})
    void refusesAForeignFile(String name, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "something else");
        assertThatThrownBy(() -> TestVectorFile.read(file)).hasMessageContaining(name + " is cut short or is not");
    }
}
