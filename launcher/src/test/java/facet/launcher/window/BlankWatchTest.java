package facet.launcher.window;

import static facet.launcher.window.BlankWatch.PATIENCE_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import org.junit.jupiter.api.Test;

class BlankWatchTest {
    @Test
    void onlyAScreenThatStaysBlankGetsAWord() {
        BlankWatch watch = new BlankWatch();
        int[] pixels = new int[640 * 400];
        Frame black = new Frame(Resolution.HIGH, pixels.clone());
        pixels[pixels.length - 1] = 0xFFFFFF;
        Frame dot = new Frame(Resolution.HIGH, pixels);

        assertThat(watch.wordOn(black, 0)).isEmpty();
        assertThat(watch.wordOn(black, PATIENCE_NANOS)).last().asString().contains("colour monitor");
        assertThat(watch.wordOn(dot, 2 * PATIENCE_NANOS)).isEmpty();
        assertThat(watch.wordOn(black, 3 * PATIENCE_NANOS)).isEmpty();
    }
}
