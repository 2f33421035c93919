package facet.hardware;

import static facet.hardware.Machine.RTE;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BorderTest {
    private static final int TIMER_B_VECTOR = 0x48;

    @ParameterizedTest
    @CsvSource({"LOW, 50, 0x0000FF", "MEDIUM, 60, 0x0000FF", "HIGH, 71, 0x000000"})
    void theBorderHasColour0ButIsBlackInMonochrome(Resolution resolution, int hertz, int rgb) {
        Machine machine = Machine.showing(resolution, hertz);
        machine.memory.writeWord(IoAddress.PALETTE, 0x007);
        Frame frame = machine.board.renderFrame();
        for (int y : new int[] {Integer.MIN_VALUE, -1, 0, frame.height(), Integer.MAX_VALUE}) {
            assertThat(frame.borderRgb(y)).isEqualTo(rgb);
        }
    }

    @ParameterizedTest
    @CsvSource({"LOW, 416, 276, 48, 29", "MEDIUM, 832, 276, 96, 29", "HIGH, 640, 400, 0, 0"})
    void theNormalPictureLiesInTheWholeAsInHatari(Resolution resolution, int width, int height, int left, int top) {
        Machine machine = Machine.showing(resolution, 50);
        machine.put(IoAddress.PALETTE, 0x000, 0x777);
        machine.put(Machine.SCREEN, 0x8000);
        Frame frame = machine.board.renderFrame();
        int[] expected = new int[width * height];
        expected[top * width + left] = 0xFFFFFF;
        assertThat(frame.wholeWidth()).isEqualTo(width);
        assertThat(Arrays.mismatch(frame.wholePixels(), expected)).isEqualTo(-1);
    }

    @Test
    void rasterColoursRunOnIntoTheBorder() {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.count(28, 0);
        machine.handle(TIMER_B_VECTOR, 0x5278, 0x8240, RTE); // addq.w #1,$FF8240.w
        machine.interruptEveryLines(100);
        machine.sleepAtLevel(3);
        Frame frame = machine.board.renderFrame();
        assertThat(frame.borderRgb(-10)).isZero();
        assertThat(frame.borderRgb(99)).isZero();
        assertThat(frame.borderRgb(100)).isEqualTo(36).isEqualTo(frame.rgb(0, 100));
        assertThat(frame.borderRgb(199)).isEqualTo(36);
        assertThat(frame.borderRgb(200)).isEqualTo(73);
    }
}
