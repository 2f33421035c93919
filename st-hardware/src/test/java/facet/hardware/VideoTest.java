package facet.hardware;

import static facet.hardware.Machine.RTE;
import static facet.hardware.Machine.SCREEN;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.memory.RamSize;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VideoTest {
    private static final int TIMER_B = 0x48;
    private static final int[] LEVELS = {0, 36, 73, 109, 146, 182, 219, 255};

    @ParameterizedTest
    @EnumSource
    void everyPixelComesFromItsPlanesAndThePalette(Resolution resolution) {
        Machine machine = Machine.showing(resolution, 50);
        byte[] screen = new byte[32_000];
        new Random(520).nextBytes(screen);
        machine.memory.writeBytes(SCREEN, screen);
        int[] colours = new int[16];
        for (int i = 0; i < 16; i++) {
            machine.put(IoAddress.PALETTE + 2 * i, (i & 7) << 8 | i / 2 << 4 | 7 - (i & 7));
            colours[i] = LEVELS[i & 7] << 16 | LEVELS[i / 2] << 8 | LEVELS[7 - (i & 7)];
        }
        if (resolution == Resolution.HIGH) {
            colours = new int[] {0xFFFFFF, 0};
        }

        int[] expected = new int[resolution.width() * resolution.height()];
        for (int pixel = 0; pixel < expected.length; pixel++) {
            int value = 0;
            for (int plane = 0; plane < resolution.planes(); plane++) {
                int word = pixel / 16 * resolution.planes() + plane;
                value |= (screen[2 * word + pixel % 16 / 8] >> 7 - pixel % 8 & 1) << plane;
            }
            expected[pixel] = colours[value];
        }
        Frame frame = machine.board.renderFrame();
        assertThat(frame.resolution()).isEqualTo(resolution);
        assertThat(Arrays.mismatch(frame.pixels(), expected)).isEqualTo(-1);
    }

    @Test
    void aStillPictureIsDrawnOnceAndEachChangeBetweenFramesShows() {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.put(IoAddress.PALETTE, 0x000, 0x700);
        machine.board.renderFrame();
        Frame blank = machine.board.renderFrame();
        assertThat(machine.board.renderFrame()).isSameAs(blank);

        machine.put(SCREEN + 32_000 - 8, 1);
        assertThat(machine.board.renderFrame().rgb(319, 199)).isEqualTo(0xFF0000);
        machine.put(IoAddress.PALETTE + 2, 0x007);
        assertThat(machine.board.renderFrame().rgb(319, 199)).isEqualTo(0x0000FF);
        machine.memory.writeByte(IoAddress.SHIFTER_MODE, Resolution.MEDIUM.mode());
        assertThat(machine.board.renderFrame().rgb(623, 199)).isEqualTo(0x0000FF);
        assertThat(blank.pixels()).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"0x777, 0xFFFFFF", "0x001, 0xFFFFFF", "0x776, 0x000000"})
    void bit0OfColour0InvertsMonochrome(int colour, int paper) {
        Machine machine = Machine.showing(Resolution.HIGH, 71);
        machine.put(IoAddress.PALETTE, colour);
        machine.put(SCREEN, 0x8000);
        assertThat(Arrays.copyOf(machine.board.renderFrame().pixels(), 2)).containsExactly(paper ^ 0xFFFFFF, paper);
    }

    @ParameterizedTest
    @CsvSource({"LOW, 50, 160256, 313, 200", "MEDIUM, 60, 133604, 263, 200", "HIGH, 71, 112224, 501, 400"})
    void aFrameHasItsCyclesAndInterrupts(Resolution resolution, int hertz, int cycles, int lines, int displayed) {
        Machine machine = Machine.showing(resolution, hertz);
        long start = machine.now();
        machine.runFrames(10);
        assertThat(machine.now() - start).isEqualTo(10L * cycles);

        machine.count(26, 0);
        machine.count(28, 1);
        machine.count(TIMER_B, 2);
        machine.interruptEveryLines(1);
        machine.sleepAtLevel(0);
        machine.runFrames(1);
        for (int n = 0; n < 3; n++) {
            machine.board.cpu().setD(n, 0);
        }
        machine.runFrames(10);
        assertThat(machine.board.cpu().d(0)).as("HBLs").isBetween(10 * lines - 1, 10 * lines + 1);
        assertThat(machine.board.cpu().d(1)).as("VBLs").isEqualTo(10);
        assertThat(machine.board.cpu().d(2)).as("Timer B events").isEqualTo(10 * displayed);
    }

    @ParameterizedTest
    @CsvSource({"62, 400, 0", "63, 40, 0", "63, 400, 160", "64, 40, 160", "262, 400, 32000", "311, 0, 0"})
    void theCounterFollowsTheBeam(int line, int cycle, int offset) {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.board.clock().advance(line * 512 + cycle - 64);
        assertThat(machine.memory.readByte(IoAddress.VIDEO_COUNTER_HIGH) << 16
                        | machine.memory.readByte(IoAddress.VIDEO_COUNTER_MIDDLE) << 8
                        | machine.memory.readByte(IoAddress.VIDEO_COUNTER_LOW))
                .isEqualTo(SCREEN + offset);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "309, 1", "311, 2"})
    void aNewBaseWaitsForTheVerticalSync(int line, int oldFrames) {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.put(IoAddress.PALETTE, 0x700, 0x070);
        machine.put(0x10000, 0x8000);
        machine.board.clock().advance(line * 512);
        machine.setScreen(0x10000);
        for (int i = 0; i < oldFrames; i++) {
            assertThat(machine.board.renderFrame().rgb(0, 0)).isEqualTo(0xFF0000);
        }
        assertThat(machine.board.renderFrame().rgb(0, 0)).isEqualTo(0x00FF00);
    }

    /** Runs the handler once, at the end of the 120th line of a red screen whose colour 1 is green. */
    private static Frame splitScreen(int... handler) {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.put(IoAddress.PALETTE, 0x700, 0x070);
        machine.put(SCREEN + 160, 0x8000);
        machine.put(SCREEN + 160 * 150, 0x8000);
        machine.handle(TIMER_B, handler);
        machine.interruptEveryLines(120);
        machine.sleepAtLevel(5);
        return machine.board.renderFrame();
    }

    @Test
    void aColourChangesFromTheBeamOnwards() {
        Frame frame = splitScreen(0x31FC, 0x007, 0x8240, RTE); // move.w #$007,$FF8240.w
        assertThat(frame.rgb(319, 119)).isEqualTo(0xFF0000);
        assertThat(frame.rgb(0, 120)).isEqualTo(0x0000FF);
    }

    @Test
    void aWriteToTheScreenShowsOnlyAheadOfTheBeam() {
        int behind = SCREEN + 160;
        int ahead = SCREEN + 160 * 150;
        // clr.w behind; clr.w ahead
        Frame frame = splitScreen(0x4279, behind >> 16, behind, 0x4279, ahead >> 16, ahead, RTE);
        assertThat(frame.rgb(0, 1)).isEqualTo(0x00FF00);
        assertThat(frame.rgb(0, 150)).isEqualTo(0xFF0000);
    }

    @Test
    void aFrameOfLowAndMediumComesOutInMedium() {
        Frame frame = splitScreen(0x11FC, 1, 0x8260, RTE); // move.b #1,$FF8260.w
        assertThat(frame.resolution()).isEqualTo(Resolution.MEDIUM);
        assertThat(new int[] {frame.rgb(1, 1), frame.rgb(2, 1), frame.rgb(0, 150), frame.rgb(1, 150)})
                .containsExactly(0x00FF00, 0xFF0000, 0x00FF00, 0xFF0000);
    }

    @ParameterizedTest
    @CsvSource({"MONOCHROME, LOW, HIGH, 0x00", "COLOUR, HIGH, LOW, 0x80"})
    void aMonitorIsDetectedAndStaysBlackInTheWrongMode(Monitor monitor, Resolution mode, Resolution shown, int gpip7) {
        Machine machine = new Machine(RamSize.K512, monitor);
        machine.memory.writeByte(IoAddress.SHIFTER_MODE, mode.mode());
        machine.put(IoAddress.PALETTE, 0x777);
        machine.runFrames(1);
        Frame frame = machine.board.renderFrame();
        assertThat(machine.memory.readByte(IoAddress.MFP_GPIP) & 0x80).isEqualTo(gpip7);
        assertThat(frame.resolution()).isEqualTo(shown);
        assertThat(Arrays.stream(frame.pixels()).max()).hasValue(0);
    }

    @Test
    void aScreenBeyondTheFittedRamShowsTheFloatingBus() {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.put(IoAddress.PALETTE + 30, 0x007);
        machine.setScreen(0xFFFF00);
        machine.runFrames(1);
        assertThat(machine.board.renderFrame().rgb(0, 0)).isEqualTo(0x0000FF);
    }
}
