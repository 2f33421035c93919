package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Point;
import facet.hardware.video.Resolution;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @ParameterizedTest
    @CsvSource({
        "640, 420, 0, 0, 640, 400",
        "1280, 840, 0, 0, 1280, 800",
        "1920, 1050, 160, 0, 1600, 1000",
        "800, 925, 0, 200, 800, 500",
        "0, 0, 0, 0, 1, 1"
    })
    void thePictureIsAsLargeAsFitsAndCentredAboveTheStatusBar(
            int across, int down, int left, int top, int width, int height) {
        assertThat(Viewport.fitting(across, down)).isEqualTo(new Viewport(left, top, width, height));
    }

    @ParameterizedTest
    @CsvSource({"LOW, 100, 75", "MEDIUM, 201, 75", "HIGH, 201, 151"})
    void everyResolutionFillsTheSameShape(Resolution resolution, int x, int y) {
        assertThat(Viewport.fitting(1280, 840).toGuest(403, 303, resolution)).isEqualTo(new Point(x, y));
    }

    @Test
    void aPositionBeyondThePictureIsTheNearestEdge() {
        Viewport viewport = Viewport.fitting(1000, 420);

        assertThat(viewport.contains(179, 10)).isFalse();
        assertThat(viewport.contains(180, 10)).isTrue();
        assertThat(viewport.contains(820, 10)).isFalse();
        assertThat(viewport.toGuest(-50, 10, Resolution.HIGH)).isEqualTo(new Point(0, 10));
        assertThat(viewport.toGuest(5000, 5000, Resolution.LOW)).isEqualTo(new Point(319, 199));
    }

    @Property(seed = "1", tries = 50)
    void everyColumnCanBePointedAt(
            @ForAll @IntRange(min = 640, max = 4000) int width, @ForAll @IntRange(min = 420, max = 2500) int height) {
        Viewport viewport = Viewport.fitting(width, height);
        int last = 0;
        for (int x = 0; x < width; x++) {
            int column = viewport.toGuest(x, 0, Resolution.HIGH).x();
            assertThat(column - last).isBetween(0, 1);
            last = column;
        }
        assertThat(last).isEqualTo(639);
    }

    @ParameterizedTest
    @CsvSource({"1366, 728, 1, 1", "1440, 900, 1, 2", "2560, 1400, 1, 2", "3840, 2100, 2, 4", "0, 0, 0, 1"})
    void aNewWindowIsAWholeMultipleThatFitsTheDesktop(int width, int height, float contentScale, int scale) {
        assertThat(Viewport.initialScale(width, height, contentScale)).isEqualTo(scale);
    }
}
