package facet.hardware;

import static facet.hardware.Machine.NOP;
import static facet.hardware.Machine.RTE;
import static facet.hardware.Machine.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where things happen along a line. The expected values are what the same code sees on Hatari 2.4.1's STF. */
class BeamTest {
    private static final int SAMPLES = 0x4000;

    private Machine machine;
    private int cyclesPerLine;

    private void show(int hertz) {
        machine = Machine.showing(hertz == 71 ? Resolution.HIGH : Resolution.LOW, hertz);
        cyclesPerLine = hertz == 71 ? 224 : hertz == 60 ? 508 : 512;
    }

    /** Locks on to the first display line, then repeats {@code body} and some NOPs for 151 lines. */
    private void runLockedToTheBeam(int nopsAt50Hz, int... body) {
        int nops = nopsAt50Hz - (512 - cyclesPerLine) / 4;
        int[] lock = {
            0x7000, // moveq #0,d0
            0x7428, // moveq #40,d2
            0x1038,
            0x8209, // move.b $FF8209.w,d0
            0x67FA, // beq.s back
            0x9440, // sub.w d0,d2
            0xE568, // lsl.w d2,d0
            0x323C,
            150 // move.w #150,d1
        };
        int[] padding = new int[nops];
        Arrays.fill(padding, NOP);
        int[] repeat = {0x51C9, -2 * (body.length + nops + 1), STOP, 0x2700}; // dbra d1,body
        machine.start(Arrays.stream(new int[][] {lock, body, padding, repeat})
                .flatMapToInt(Arrays::stream)
                .toArray());
    }

    private int sample(int index) {
        return machine.memory.readByte(SAMPLES + index);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 60})
    void aPaletteWriteLandsOnItsPixel(int hertz) {
        show(hertz);
        runLockedToTheBeam(121, 0x3283, 0x3284); // move.w d3,(a1); move.w d4,(a1)
        machine.board.cpu().setA(1, IoAddress.PALETTE);
        machine.board.cpu().setD(3, 0x700);
        machine.board.cpu().setD(4, 0x007);
        Frame frame = machine.board.renderFrame();
        for (int y : new int[] {0, 100}) {
            assertThat(IntStream.range(0, 320).filter(x -> frame.rgb(x, y) == 0xFF0000))
                    .containsExactly(97, 98, 99, 100, 101, 102, 103, 104);
        }
    }

    /** The loop is four cycles longer than a line, so each sample is taken a little further to the right. */
    @ParameterizedTest
    @CsvSource({"50, 0, 0, 50", "50, 8, 1, 98", "60, 0, 0, 50", "60, 8, 1, 97", "71, 0, 0, 10", "71, 8, 1, 26"})
    void timerBCountsJustAfterDisplayEnableChanges(
            int hertz, int activeEdge, int countedAtFirst, int firstSampleAfterEdge) {
        show(hertz);
        machine.memory.writeByte(IoAddress.MFP_AER, activeEdge);
        machine.memory.writeByte(IoAddress.MFP_TBDR, 255);
        machine.memory.writeByte(IoAddress.MFP_TBCR, 8);
        runLockedToTheBeam(117, 0x1CF8, 0x8209, 0x1CF8, 0xFA21); // the counter and TBDR to (a6)+
        machine.board.cpu().setA(6, SAMPLES);
        machine.runFrames(1);

        assertThat(sample(0)).isEqualTo(60);
        for (int line = 0; line < Math.min(140, firstSampleAfterEdge + cyclesPerLine / 4); line++) {
            assertThat(255 - sample(2 * line + 1))
                    .as("lines counted by sample %d", line)
                    .isEqualTo(line + countedAtFirst + (line >= firstSampleAfterEdge ? 1 : 0));
        }
    }

    @ParameterizedTest
    @CsvSource({"50, 2684, 24", "60, 1435, 24", "71, 630, 48"})
    void theVblJittersWithTheEClock(int hertz, int delay, int earliest) {
        show(hertz);
        // Waits with dbra until the display has begun, then stores the counter.
        machine.handle(28, 0x303C, delay, 0x51C8, -2, NOP, NOP, 0x1CF8, 0x8209, RTE);
        machine.sleepAtLevel(3);
        machine.board.cpu().setA(6, SAMPLES);
        machine.runFrames(6);
        assertThat(IntStream.rangeClosed(1, 5).map(frame -> sample(frame) - earliest))
                .containsExactlyInAnyOrder(0, 0, 2, 2, 4);
    }

    @ParameterizedTest
    @CsvSource({"50, 63, 160, 4", "60, 34, 160, 6", "71, 34, 80, 32"})
    void soDoesTheHbl(int hertz, int firstLine, int lineBytes, int earliest) {
        show(hertz);
        machine.handle(26, NOP, NOP, 0x1CF8, 0x8209, RTE);
        machine.count(28, 0);
        machine.sleepAtLevel(1);
        machine.board.cpu().setA(6, SAMPLES);
        machine.runFrames(1);
        assertThat(IntStream.range(100, 105)
                        .map(line -> (sample(line) - (line - firstLine) * lineBytes - earliest) & 0xFF))
                .containsExactlyInAnyOrder(0, 0, 2, 2, 4);
    }
}
