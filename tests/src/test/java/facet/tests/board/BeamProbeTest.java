package facet.tests.board;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.screen.Picture;
import facet.engine.screen.PngReader;
import facet.gem.BuiltInSystem;
import facet.hardware.Board;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.model.Rate;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.StrictObserver;
import facet.tos.system.BootOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Borders, line lengths and scrolling: what {@code BEAM.PRG} finds and shows, beside what it did on Hatari 2.4.1. */
class BeamProbeTest {
    private static final int BOOT_FRAMES = 150;

    private static BuiltInSystem system(Model model) {
        LocalDateTime clock = LocalDateTime.of(1986, 10, 1, 12, 0);
        return new BuiltInSystem(
                new BootOptions(
                        model, Rate.HZ_50, RamSize.M1, Resolution.LOW, 1, clock, List.of(), "A:\\BEAM.PRG", "", true),
                new StrictObserver());
    }

    private static BuiltInSystem running(Model model, String cases) {
        BuiltInSystem system = system(model);
        Floppy floppy = new Floppy().with("BEAM.PRG", Guest.bytes("BEAM.PRG"));
        system.board()
                .drive(0)
                .insert(floppy.with("CASES.TXT", cases.getBytes(US_ASCII)).disk());
        system.board().setFastFloppy(true);
        return system;
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(Guest.file(file)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static BuiltInSystem showing(Model model, String name) throws IOException {
        BuiltInSystem system = running(model, "*" + String.join(" ", lines(name + ".txt")) + "\n");
        for (int frame = 0; frame < BOOT_FRAMES; frame++) {
            system.board().runFrame();
        }
        return system;
    }

    @ParameterizedTest
    @EnumSource(names = {"ST", "STE"})
    void eachSwitchGivesItsBytesAndLines(Model model) throws Exception {
        List<String[]> cases = lines("beam-cases.txt").stream()
                .map(line -> line.split(" \\| "))
                .toList();
        BuiltInSystem system =
                running(model, cases.stream().map(cells -> cells[0] + "\n").collect(Collectors.joining()));
        while (system.menuTree() == 0 && system.board().frames() < 10_000) {
            system.board().runFrame();
        }

        Iterator<String> read = new Floppy(system.board().drive(0).disk())
                .text("BEAM.TXT")
                .lines()
                .iterator();
        List<String> differences = new ArrayList<>();
        for (String[] cells : cases) {
            String expected = cells[model == Model.ST ? 1 : 2].replaceFirst(" \\(.*", "");
            String found =
                    Stream.of(expected.split(" ")).map(value -> read.next()).collect(Collectors.joining(" "));
            if (!found.equals(expected)) {
                differences.add(cells[0] + ": " + found + ", not " + expected);
            }
        }
        assertThat(String.join("\n", differences)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ST, beam-st", "ST, beam-medium", "STE, beam-ste"})
    void thePixelsAreHataris(Model model, String name) throws IOException {
        Picture picture = Picture.of(showing(model, name).board().renderFrame(), true);

        Picture.Difference difference = picture.differenceFrom(PngReader.read(Guest.file(name + ".png")));
        assertThat(difference.count()).as(difference.extent()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"ST, beam-st", "STE, beam-ste"})
    void aMachineSavedAnywhereInSuchAFrameGoesOnAlike(Model model, String name) throws IOException {
        BuiltInSystem system = showing(model, name);
        Random random = new Random(16);
        for (int round = 0; round < 20; round++) {
            Board board = system.board();
            board.runCycles(32_000 + random.nextInt(round % 2 == 0 ? 40_000 : 128_000));
            BuiltInSystem copy = system(model);
            State.restore(copy, State.save(system));

            // Drawing a frame must not change the machine, either.
            board.renderFrame();
            copy.board().runFrame();
            Frame next = board.renderFrame();
            assertThat(copy.board().renderFrame().wholePixels()).isEqualTo(next.wholePixels());
            assertThat(State.save(copy)).isEqualTo(State.save(system));
        }
    }
}
