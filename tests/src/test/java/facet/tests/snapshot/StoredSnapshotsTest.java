package facet.tests.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOptions;
import facet.hardware.ikbd.MouseButton;
import facet.state.State;
import facet.tests.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A sample of each version, saved with the file selector open and a button held, must go on in this build. */
@Boot
class StoredSnapshotsTest {
    private static final String SWITCH = "facet.snapshot.rewrite";
    private static final String ADVICE = "If version " + State.VERSION + " has been released, raise State.VERSION and"
            + " migrate. Then, or otherwise, run this test with -D" + SWITCH + "=true; see docs/snapshots.md";
    private static final Path SAMPLES = Checkout.RESOURCES.resolve("snapshot");
    private static final Path LAYOUT = SAMPLES.resolve("layout.txt");
    private static final Pattern LIST_OF_FIELDS = Pattern.compile("\\([^()]*\\bState state\\b[^()]*\\)\\s*\\{");

    @BeforeAll
    static void rewriteIfAsked(Machines machines, @TempDir Path folder) throws IOException {
        if (Boolean.getBoolean(SWITCH)) {
            Scenario scenario = Scenario.dialogsUpToTheSelector();
            AtariSt st = machines.boot(scenario.options(folder));
            scenario.play(st, 0, scenario.length());
            st.save(sample(State.VERSION));
            Files.writeString(LAYOUT, String.join("\n", layout()) + "\n");
        }
    }

    static IntStream versions() {
        return IntStream.rangeClosed(1, State.VERSION);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void theSampleGoesOn(int version, Machines machines) {
        AtariSt st;
        try {
            st = machines.boot(MachineOptions.NONE.withSnapshot(sample(version)));
        } catch (RuntimeException e) {
            throw new AssertionError(e.getMessage() + "\n" + ADVICE, e);
        }
        st.release(MouseButton.LEFT);
        st.settle();
        st.key("Return");
        st.expectText(Scenario.ANSWERS);
        st.key("Return");
        st.menu("Desk", "Reversi");
        st.click(337, 217);

        assertThat(st.text()).contains("03");
        assertThat(st.calls()).anyMatch(call -> call.startsWith("REVERSI ws=1 v_gtext"));
    }

    /** A reader cannot tell two numbers that have changed places, nor a change in a task that no sample holds. */
    @Test
    void noListOfFieldsHasChangedSinceTheSample() throws IOException {
        List<String> changed = new ArrayList<>(layout());
        changed.removeAll(Files.readAllLines(LAYOUT));

        assertThat(changed).as(ADVICE).isEmpty();
    }

    private static Path sample(int version) {
        return SAMPLES.resolve("version-" + version + ".snap");
    }

    /** For each source file, a checksum of its methods that take a {@link State}. */
    private static List<String> layout() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String module : List.of("common", "m68k-core", "engine", "st-hardware", "gem-hle", "automation")) {
            Path sources = Checkout.ROOT.resolve(module).resolve("src/main/java");
            try (Stream<Path> files = Files.walk(sources)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String lists = listsOfFields(Files.readString(file));
                    CRC32 crc = new CRC32();
                    crc.update(lists.getBytes(UTF_8));
                    if (!lists.isEmpty()) {
                        String name = sources.relativize(file).toString().replace('\\', '/');
                        lines.add(name + " " + Long.toHexString(crc.getValue()));
                    }
                }
            }
        }
        lines.sort(null);
        lines.add(0, "version " + State.VERSION);
        return lines;
    }

    private static String listsOfFields(String source) {
        StringBuilder lists = new StringBuilder();
        for (Matcher start = LIST_OF_FIELDS.matcher(source); start.find(); ) {
            int end = start.end();
            for (int depth = 1; depth > 0; end++) {
                depth += source.charAt(end) == '{' ? 1 : source.charAt(end) == '}' ? -1 : 0;
            }
            lists.append(source, start.end(), end);
        }
        return lists.toString().replaceAll("//.*|\\s", "");
    }
}
