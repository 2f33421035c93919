package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.log.LogDiff;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.screen.Picture;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.engine.screen.PngReader;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.reversi.accessory.BoardLayout;
import facet.reversi.rules.Variant;
import facet.tests.Corpus;
import facet.tests.Shared;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The 1986 accessory on the built-in system, against what it did on Hatari with EmuTOS. */
class OriginalReversiTest {
    /** The rectangles that the reference logs clear: the work area, and the cells of the two scores. */
    private record Areas(Rect work, Rect blackScore, Rect whiteScore) {
        static Areas of(Resolution resolution) {
            return switch (resolution) {
                case LOW ->
                    new Areas(Rect.ofCorners(111, 71, 208, 158), new Rect(197, 104, 12, 6), new Rect(197, 134, 12, 6));
                case MEDIUM ->
                    new Areas(Rect.ofCorners(221, 71, 418, 158), new Rect(399, 102, 16, 8), new Rect(399, 132, 16, 8));
                case HIGH ->
                    new Areas(Rect.ofCorners(221, 141, 418, 312), new Rect(399, 195, 16, 8), new Rect(399, 255, 16, 8));
            };
        }

        boolean mustMatch(Point point) {
            return work.contains(point) && !blackScore.contains(point) && !whiteScore.contains(point);
        }
    }

    private final List<String> notices = new ArrayList<>();
    private final Host host = Host.headless().withNotices(notices::add);

    @TempDir
    Path out;

    @ParameterizedTest
    @CsvSource({"low,LOW,open", "medium,MEDIUM,open", "high,HIGH,open", "tour,HIGH,new"})
    void givesTheReferenceLogAndPictures(String name, Resolution resolution, String otherPicture) throws Exception {
        Path log = out.resolve("game.vdi");
        Replay.run(
                Script.read(Shared.reversi(name + ".script"), out),
                startDisk().with(MachineOption.VDI_LOG, log.toString()),
                host);

        assertThat(LogDiff.of(Shared.reversi(name + ".vdi"), log).report()).isEmpty();
        for (String picture : List.of(otherPicture + ".png", "end.png")) {
            assertThat(differences(Shared.reversi(name + "-" + picture), out.resolve(picture), Areas.of(resolution)))
                    .as(picture)
                    .isEmpty();
        }
        assertThat(notices).singleElement().asString().contains("A:\\REVERSI.STQ\\REVERSI.ACC");
    }

    @Test
    @Boot
    void aClickOf100MillisecondsOnAFinishedGameStartsANewOneAndPlaysNoMove(Machines machines) {
        BoardLayout layout = BoardLayout.of(Resolution.HIGH);
        AtariSt st = machines.boot(startDisk());
        st.menu("Desk", "Reversi");
        for (int passes = 0; passes < 60 && st.text().stream().noneMatch(text -> text.contains("You LOSE")); passes++) {
            st.key("Space");
        }
        st.expectText("You LOSE");
        Point legalFirstMove = layout.centre(Variant.OTHELLO.start().moves().get(0));
        st.move(legalFirstMove.x(), legalFirstMove.y());
        st.settle();

        st.press(MouseButton.LEFT);
        st.waitFor(Duration.ofMillis(100));
        st.release(MouseButton.LEFT);
        st.move(2, 190);
        st.settle();

        st.expectText("Your move...");
        assertThat(layout.read(st.screenshot())).isEqualTo(Variant.OTHELLO.start());
    }

    private static List<Point> differences(Path expectedFile, Path actualFile, Areas areas) {
        Picture expected = PngReader.read(expectedFile);
        Picture actual = PngReader.read(actualFile);
        assertThat(List.of(actual.width(), actual.height())).containsExactly(expected.width(), expected.height());
        List<Point> differences = new ArrayList<>();
        for (int y = 0; y < expected.height(); y++) {
            for (int x = 0; x < expected.width(); x++) {
                if (areas.mustMatch(new Point(x, y)) && expected.rgb(x, y) != actual.rgb(x, y)) {
                    differences.add(new Point(x, y));
                }
            }
        }
        return differences;
    }

    private static MachineOptions startDisk() {
        return MachineOptions.NONE.withMedium(Corpus.startDisk());
    }
}
