package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.model.Rate;
import facet.tests.Checkout;
import facet.tests.Hosts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Samples of every version resume. Each has a script, whose {@code #>} lines are the log and the screen that the build
 * of version 1 gave for it. Nothing here writes a sample: they stand for the files that users have.
 */
@Boot
class StoredSnapshotsTest {
    private static final Path SAMPLES = Checkout.RESOURCES.resolve("snapshot");
    private static final String EXPECTED = "#> ";

    /** A header, and code that adds one to each of the screen's first 1,024 words, for ever. */
    private static final String COUNTING_ROM = "602e010400fc003000fc0000" + "00".repeat(36)
            + "11fc0004800111fc0002826011fc00018201" + "41f900010000303c03ff525851c8fffc60ee";

    @TempDir
    Path folder;

    static List<String> samples() throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            return files.map(file -> SAMPLES.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".snap"))
                    .sorted()
                    .toList();
        }
    }

    static List<String> scripted() throws IOException {
        return samples().stream().filter(name -> name.contains("/")).toList();
    }

    @Test
    void noSampleHasChanged() throws Exception {
        List<String> sums = new ArrayList<>();
        for (String name : samples()) {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(SAMPLES.resolve(name)));
            sums.add(HexFormat.of().formatHex(hash) + "  " + name);
        }
        assertThat(sums).containsExactlyInAnyOrderElementsOf(Files.readAllLines(SAMPLES.resolve("SHA256SUMS")));
    }

    @ParameterizedTest
    @MethodSource("scripted")
    void eachResumesAsItDidInTheFirstRelease(String name) throws IOException {
        assertResumes(SAMPLES.resolve(name), name);
    }

    /** The converter's table has an entry for each class of task that version 1 had. */
    @Test
    void thoseOfVersion1HoldEveryKindOfTask(Machines machines) throws IOException {
        Set<String> held = new TreeSet<>();
        for (String name : samples()) {
            if (name.startsWith("version-1/")) {
                savedAgain(name, machines)
                        .all()
                        .filter(field -> field.id.equals("tasks"))
                        .flatMap(tasks -> tasks.fields.stream())
                        .forEach(task -> held.add(task.get("kind").text().replace("-", "")));
            }
        }
        Path table = Checkout.ROOT.resolve("engine/src/main/resources/facet/engine/version1/version-1.txt");
        List<String> kinds = Pattern.compile("(?m)^Task\\.(\\w+)")
                .matcher(Files.readString(table))
                .results()
                .map(entry -> entry.group(1).toLowerCase(Locale.ROOT))
                .toList();

        assertThat(kinds).hasSize(47);
        assertThat(held).containsExactlyInAnyOrderElementsOf(kinds);
    }

    /** It was saved with the file selector open and a button held. */
    @Test
    void theSampleOfTheFirstReleaseResumes(Machines machines) {
        AtariSt st = machines.boot(MachineOptions.NONE.withSnapshot(SAMPLES.resolve("version-1.snap")));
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

    /** This sample's build had another ROM, and the system's RAM elsewhere. */
    @Test
    void aMachineKeepsItsLayoutUntilItIsReset(Machines machines) throws IOException {
        Path sample = SAMPLES.resolve("version-2-moved/menu.snap");
        AtariSt st = machines.boot(MachineOptions.NONE.withSnapshot(sample));
        List<String> todays = layoutOf(saved(machines.boot(MachineOptions.NONE.withRate(Rate.HZ_60))));

        st.waitFrames(10);
        assertThat(layoutOf(saved(st)))
                .containsAll(layoutOf(SavedField.read(sample)).stream()
                        .filter(line -> !line.startsWith("image"))
                        .toList())
                .isNotEqualTo(todays);
        st.reset();
        assertThat(layoutOf(saved(st))).isEqualTo(todays);
        st.doubleClick("A:");
        st.expectText("NOTES.TXT");
    }

    /** The program is inside a routine that the AES has called, and has made a call of its own. */
    @Test
    void aRomThatLacksALabelGetsTodaysCodeForIt(Machines machines) throws IOException {
        SavedField older = savedAgain("version-1/userdef.snap", machines);
        List<SavedField> labels = older.section("machine").get("system", "layout", "rom", "labels").fields;
        assertThat(labels.removeIf(label -> List.of("resume", "rte").contains(label.id)))
                .isTrue();

        assertResumes(older.write(folder.resolve("older.snap")), "version-1/userdef.snap");
    }

    @Test
    void unknownFieldsAreSkippedAndOrderDoesNotMatter(Machines machines) throws IOException {
        SavedField later = savedAgain("version-1/window-drag.snap", machines);
        SavedField unknown = later.get("boot");
        for (SavedField section : later.section("machine").all().toList()) {
            if (!section.fields.isEmpty() && !section.fields.get(0).id.isEmpty()) {
                Collections.reverse(section.fields);
                section.fields.add(0, unknown);
            }
        }
        assertResumes(later.write(folder.resolve("later.snap")), "version-1/window-drag.snap");
    }

    @Test
    void theWatchersSectionsCanBeDropped(Machines machines) throws IOException {
        SavedField bare = savedAgain("version-1/menu.snap", machines);
        bare.section("machine").fields.removeIf(section -> !section.id.equals("system"));
        bare.get("sections")
                .fields
                .removeIf(section ->
                        !List.of("machine", "media").contains(section.get("id").text()));
        AtariSt st = machines.boot(MachineOptions.NONE.withSnapshot(bare.write(folder.resolve("bare.snap"))));

        st.click(60, 27);
        st.click("OK");
        // Text that was drawn earlier is not known, so the icon of drive A has no label.
        st.doubleClick(40, 45);
        st.expectText("NOTES.TXT");
    }

    /** All scripts lie beside the samples of version 1. */
    private void assertResumes(Path snapshot, String name) throws IOException {
        Path script = SAMPLES.resolve(name.replaceFirst(".*/(.*)snap", "version-1/$1script"));
        Path log = folder.resolve("calls.log");
        Path screen = folder.resolve("end.png");
        Replay.run(
                Script.read(script, folder),
                options(snapshot).with(MachineOption.LOG, log.toString()),
                Hosts.QUIET_WITH_BUNDLED_DISK);

        List<String> results = new ArrayList<>(Files.readAllLines(log));
        results.remove(0);
        if (Files.exists(screen)) {
            BufferedImage image = ImageIO.read(screen.toFile());
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            results.add("screen " + Integer.toHexString(Arrays.hashCode(pixels)));
        }
        assertThat(results)
                .isEqualTo(Files.readAllLines(script).stream()
                        .filter(line -> line.startsWith(EXPECTED))
                        .map(line -> line.substring(EXPECTED.length()))
                        .toList());
    }

    private MachineOptions options(Path snapshot) throws IOException {
        MachineOptions options = MachineOptions.NONE.withSnapshot(snapshot);
        byte[] rom = Arrays.copyOf(HexFormat.of().parseHex(COUNTING_ROM), 192 * 1024);
        return snapshot.endsWith("rom.snap") ? options.withTos(Files.write(folder.resolve("rom.img"), rom)) : options;
    }

    private SavedField savedAgain(String name, Machines machines) throws IOException {
        try (AtariSt st = machines.boot(options(SAMPLES.resolve(name)))) {
            return saved(st);
        }
    }

    private SavedField saved(AtariSt st) throws IOException {
        Path file = folder.resolve("again.snap");
        st.save(file);
        return SavedField.read(file);
    }

    private static List<String> layoutOf(SavedField contents) {
        return contents.section("machine")
                .get("system", "layout")
                .all()
                .map(field -> field.id + " " + field.number + " " + Arrays.hashCode(field.bytes))
                .toList();
    }
}
