package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.launcher.settings.Look;
import facet.launcher.settings.Look.Scaling;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @ParameterizedTest
    @CsvSource({
        "HIGH,   true,  FIT,           640,  420,  0,   0,   640,  400",
        "HIGH,   true,  FIT,           1920, 1050, 160, 0,   1600, 1000",
        "HIGH,   true,  FIT,           800,  925,  0,   200, 800,  500",
        "HIGH,   true,  FIT,           0,    0,    0,   0,   1,    1",
        "HIGH,   true,  INTEGER,       1920, 1080, 320, 120, 1280, 800",
        "HIGH,   true,  INTEGER,       320,  210,  0,   0,   320,  200",
        "LOW,    true,  FIT,           832,  572,  0,   0,   832,  552",
        "LOW,    true,  INTEGER,       1920, 1080, 336, 111, 1248, 828",
        "LOW,    false, INTEGER,       1920, 1080, 160, 15,  1600, 1000",
        "MEDIUM, true,  INTEGER,       1920, 1080, 544, 254, 832,  552",
        "LOW,    false, FOUR_BY_THREE, 1920, 1000, 320, 0,   1280, 960",
        "LOW,    true,  FOUR_BY_THREE, 832,  644,  0,   0,   832,  624"
    })
    void thePictureIsCentredAboveTheStatusBar(
            Resolution resolution,
            boolean border,
            Scaling scaling,
            int across,
            int down,
            int x,
            int y,
            int width,
            int height) {
        Look look = Look.USUAL.withBorder(border).withScaling(scaling);
        assertThat(Viewport.fitting(across, down, resolution, look).area()).isEqualTo(new Rect(x, y, width, height));
    }

    @ParameterizedTest
    @CsvSource({"LOW, 100, 75", "MEDIUM, 201, 75", "HIGH, 201, 151"})
    void everyResolutionFillsTheSameShape(Resolution resolution, int x, int y) {
        Viewport viewport = Viewport.fitting(1280, 840, resolution, Look.USUAL.withBorder(false));
        assertThat(viewport.toGuest(new Point(403, 303), resolution)).isEqualTo(new Point(x, y));
    }

    @Test
    void aPositionOnTheBorderIsTheNearestEdge() {
        Viewport viewport = Viewport.fitting(1248, 858, Resolution.LOW, Look.USUAL);

        assertThat(viewport.picture()).isEqualTo(new Rect(3 * 48, 3 * 29, 960, 600));
        assertThat(viewport.toGuest(new Point(10, 3 * 29 + 3), Resolution.LOW)).isEqualTo(new Point(0, 1));
        assertThat(viewport.toGuest(new Point(5000, 5000), Resolution.LOW)).isEqualTo(new Point(319, 199));
    }

    @Property(seed = "1", tries = 100)
    void everyPixelCanBePointedAt(
            @ForAll @IntRange(min = 832, max = 4000) int width,
            @ForAll @IntRange(min = 644, max = 2500) int height,
            @ForAll Resolution resolution,
            @ForAll Scaling scaling,
            @ForAll boolean border) {
        Viewport viewport = Viewport.fitting(width, height, resolution, new Look(border, scaling, false, false));
        for (int x = 0; x < resolution.width(); x++) {
            Point pixel = new Point(x, x % resolution.height());
            assertThat(viewport.toGuest(viewport.toHost(pixel, resolution), resolution))
                    .isEqualTo(pixel);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "HIGH, 1366, 728, 1, 640, 420",
        "HIGH, 1440, 900, 1, 1280, 840",
        "HIGH, 3840, 2100, 2, 2560, 1680",
        "HIGH, 0, 0, 0, 640, 420",
        "LOW, 1366, 728, 1, 832, 572",
        "LOW, 1920, 1050, 1, 1248, 858",
        "LOW, 2560, 1400, 1, 1664, 1144"
    })
    void aNewWindowHasEvenLinesAndFitsTheDesktop(
            Resolution resolution, int across, int down, float contentScale, int width, int height) {
        assertThat(Viewport.initialWindow(new Rect(0, 0, across, down), contentScale, resolution, Look.USUAL))
                .isEqualTo(new Rect(0, 0, width, height));
    }
}
