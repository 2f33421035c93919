package facet.tests.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.CallLine;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.IoAddress;
import facet.hardware.video.Resolution;
import facet.tests.Shared;
import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tos.call.VdiFunction;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The calls that the 1986 accessory made on the reference give its answers and its pictures. */
class ReversiLogTest {
    private static final int FRAME_CYCLES = 112_000;
    private static final int FIRST_VIRTUAL_HANDLE = 2;
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;

    @ParameterizedTest
    @EnumSource
    void aGameLooksAsOnTheReference(Resolution resolution) throws IOException {
        String name = resolution.name().toLowerCase(Locale.ROOT);
        List<CallLine> calls = calls(name);
        int firstMove = indicesOf("vs_clip", calls)[1];
        Probe probe = start(resolution);

        perform(calls.subList(0, firstMove), probe);
        assertLooksLike(name + "-open.png", workArea(calls), probe);
        perform(calls.subList(firstMove, calls.size()), probe);
        assertLooksLike(name + "-end.png", workArea(calls), probe);
    }

    @Test
    void theTourLooksAsOnTheReference() throws IOException {
        List<CallLine> calls = calls("tour");
        int[] redraws = indicesOf("vs_clip", calls);
        int lastGridLine = Arrays.stream(indicesOf("v_pline", calls)).max().orElseThrow();
        int newGame = Arrays.stream(redraws).filter(i -> i < lastGridLine).max().orElseThrow();
        Probe probe = start(Resolution.HIGH);

        perform(calls.subList(0, newGame), probe);
        assertLooksLike("tour-end.png", workArea(calls), probe);
        perform(calls.subList(newGame, calls.size()), probe);
        assertLooksLike("tour-new.png", workArea(calls), probe);
    }

    /** The reference takes 24 frames for the opening redraw and about 3 for a disc. */
    @Test
    void drawingTakesAboutAsLongAsOnTheReference() throws IOException {
        List<CallLine> calls = calls("high");
        Probe probe = start(Resolution.HIGH);
        assertThat(frames(calls.subList(0, indicesOf("vs_clip", calls)[1]), probe))
                .isBetween(21.0, 27.0);
        assertThat(frames(List.of(calls.get(indicesOf("v_ellipse", calls)[0])), probe))
                .isBetween(2.25, 3.5);
    }

    private static Probe start(Resolution resolution) {
        Probe probe = Probe.builtIn(resolution, Map.of());
        probe.useWorkstation(1);
        probe.vdi(VdiFunction.V_HIDE_C);
        probe.useWorkstation(FIRST_VIRTUAL_HANDLE);
        return probe;
    }

    private static double frames(List<CallLine> calls, Probe probe) {
        long start = probe.cycles();
        perform(calls, probe);
        return (double) (probe.cycles() - start) / FRAME_CYCLES;
    }

    private static void perform(List<CallLine> calls, Probe probe) {
        for (CallLine line : calls) {
            Probe.VdiAnswer answer = probe.vdi(VdiFunction.named(line.function()), line.intin(), line.ptsin());
            assertThat(answer.ints()).as("%s", line).isEqualTo(line.intout());
            assertThat(answer.points()).as("%s", line).isEqualTo(line.ptsout());
        }
    }

    /** The two scores have our glyphs, white on black, with nothing left of earlier ones. */
    private static void assertLooksLike(String picture, Rect workArea, Probe probe) throws IOException {
        BufferedImage expected = ImageIO.read(Shared.reversi(picture).toFile());
        List<Probe.Text> scores =
                probe.texts().subList(probe.texts().size() - 2, probe.texts().size());
        Pixels screen = probe.screen();
        List<Point> wrong = new ArrayList<>();
        for (int y = workArea.y(); y < workArea.bottom(); y++) {
            for (int x = workArea.x(); x < workArea.right(); x++) {
                int colour = expected.getRGB(x, y) & WHITE;
                for (Probe.Text score : scores) {
                    if (score.cells().contains(new Point(x, y))) {
                        colour = isInk(score, x, y) ? WHITE : BLACK;
                    }
                }
                if (colourOf(probe, screen.at(x, y)) != colour) {
                    wrong.add(new Point(x, y));
                }
            }
        }
        assertThat(wrong).as("pixels unlike %s", picture).isEmpty();
    }

    private static boolean isInk(Probe.Text score, int x, int y) {
        SystemFont font = Arrays.stream(SystemFont.values())
                .filter(candidate -> candidate.cellHeight() == score.cells().height())
                .findFirst()
                .orElseThrow();
        int along = x - score.cells().x();
        return font.glyph(score.text().charAt(along / font.cellWidth()))
                .isSet(along % font.cellWidth(), y - score.cells().y());
    }

    private static int colourOf(Probe probe, int pixel) {
        int register = probe.memory.readWord(IoAddress.PALETTE + Short.BYTES * pixel);
        int rgb = 0;
        for (int shift = 8; shift >= 0; shift -= 4) {
            rgb = rgb << 8 | Math.round((register >> shift & 7) * 255f / 7);
        }
        return rgb;
    }

    /** The first bar covers it. */
    private static Rect workArea(List<CallLine> calls) {
        int[] corners = calls.get(indicesOf("v_bar", calls)[0]).ptsin();
        return Rect.ofCorners(corners[0], corners[1], corners[2], corners[3]);
    }

    private static int[] indicesOf(String function, List<CallLine> calls) {
        return IntStream.range(0, calls.size())
                .filter(i -> calls.get(i).function().equals(function))
                .toArray();
    }

    private static List<CallLine> calls(String name) throws IOException {
        return Files.readAllLines(Shared.reversi(name + ".vdi")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> CallLine.parse(line).orElseThrow())
                .toList();
    }
}
