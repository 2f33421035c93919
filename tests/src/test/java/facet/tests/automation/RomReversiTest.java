package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.Host;
import facet.automation.log.LogDiff;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.screen.Picture;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.engine.screen.PngReader;
import facet.gem.geometry.Rect;
import facet.tests.Corpus;
import facet.tests.Shared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The 1986 accessory with EmuTOS on our hardware, against what it did with the 192K ROM on Hatari. */
class RomReversiTest {
    @TempDir
    Path out;

    /** The rectangle is the whole window with its shadow, and some desktop around it. */
    @ParameterizedTest
    @CsvSource({
        "etos192us.img, low,    open, 106, 46,  110, 120",
        "etos192us.img, medium, open, 216, 46,  210, 120",
        "etos192us.img, high,   open, 216, 100, 210, 220",
        "etos256us.img, tour,   new,  216, 100, 210, 220"
    })
    void givesTheReferenceLogAndTheWholeWindow(
            String rom, String game, String otherPicture, int x, int y, int width, int height) throws Exception {
        Path log = out.resolve("game.vdi");
        byte[] disk = Files.readAllBytes(Corpus.startDisk());
        Path copy = Files.write(out.resolve("start.msa"), disk);
        List<String> notices = new ArrayList<>();

        Replay.run(
                Script.read(Shared.reversi(game + ".script"), out),
                MachineOptions.NONE
                        .withMedium(copy)
                        .withTos(Corpus.file("emutos/" + rom))
                        .with(MachineOption.WRITE)
                        .with(MachineOption.VDI_LOG, log.toString()),
                Host.headless().withNotices(notices::add));

        assertThat(LogDiff.of(Shared.reversi(game + ".vdi"), log).report()).isEmpty();
        Rect window = new Rect(x, y, width, height);
        for (String picture : List.of(otherPicture + ".png", "end.png")) {
            assertThat(pixels(out.resolve(picture), window))
                    .as(picture)
                    .isEqualTo(pixels(Shared.reversi(game + "-" + picture), window));
        }
        assertThat(notices).hasSize(2).noneMatch(line -> line.contains("free-running"));
        assertThat(copy).hasBinaryContent(disk);
    }

    private static int[] pixels(Path file, Rect area) {
        Picture picture = PngReader.read(file);
        int[] pixels = new int[area.width() * area.height()];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = picture.rgb(area.x() + i % area.width(), area.y() + i / area.width());
        }
        return pixels;
    }
}
