package facet.hardware;

import static facet.hardware.Machine.NOP;
import static facet.hardware.Machine.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.state.State;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blits beside the beam, the frames and snapshots. {@code BLITTIME.PRG} has their timing and their results. */
class BlitterTest {
    private static final int CONTROL = 0xFF8A3C;
    private static final int Y_COUNT = 0xFF8A38;
    private static final int BUSY = 0x80;
    private static final int HOG = 0x40;
    private static final int ONES = 0x0F;
    private static final int INVERT = 0x0A;

    /** move.b d0,(a0), and or.b d0,(a0), which leaves the next instruction time for one bus cycle. */
    private static final int MOVE = 0x1080;

    private static final int OR = 0x8110;

    private final Machine machine = ste();

    private static Machine ste() {
        Machine machine = new Machine(Model.STE, RamSize.K512, Monitor.COLOUR);
        machine.memory.writeByte(IoAddress.SYNC_MODE, 2);
        machine.setScreen(Machine.SCREEN);
        machine.runFrames(2);
        return machine;
    }

    private void prepare(int destination, int step, int width, int lines, int operation, int control) {
        machine.put(0xFF8A28, -1, -1, -1, step, step, destination >> 16, destination, width, lines, operation);
        machine.board.cpu().setA(0, CONTROL);
        machine.board.cpu().setD(0, control);
    }

    /** A write takes four cycles, so a line of 512 sees 128 of them, and the frame's first picture line is its 63rd. */
    @Test
    void theBeamSeesTheColoursThatAHogWritesThroughTwoFrames() {
        for (int i = 0; i < 16; i++) {
            machine.memory.writeWord(0xFF8A00 + 2 * i, i % 2 == 0 ? 0x700 : 0x007);
        }
        prepare(IoAddress.PALETTE, 0, 128 * 313 / 2, 5, 0x103, BUSY | HOG);
        machine.start(MOVE, STOP, 0x2700);
        for (int i = 0; i < 2; i++) {
            Frame frame = machine.board.renderFrame();
            int[] pixels = frame.pixels();
            int change = IntStream.range(0, 200)
                    .filter(y -> pixels[y * 320] != pixels[0])
                    .findFirst()
                    .orElseThrow();
            assertThat(change).isEqualTo(313 / 2 + 1 - 63);
            assertThat(pixels[0] & 0xFFFF).as("red above").isZero();
        }
    }

    /** Filling the screen from the bottom up takes 125 lines, and meets the beam at (125 - 63) / (1 + 125 / 200.0). */
    @Test
    void theBeamSeesAFillThatComesToMeetIt() {
        machine.memory.writeWord(IoAddress.PALETTE + 30, 0x777);
        prepare(Machine.SCREEN + 31_998, -2, 80, 200, ONES, BUSY | HOG);
        machine.start(MOVE, STOP, 0x2700);
        int[] pixels = machine.board.renderFrame().pixels();
        assertThat(IntStream.range(0, 200).filter(y -> (pixels[y * 320 + 160] & 0xFFFFFF) == 0))
                .hasSizeBetween(38, 39)
                .allMatch(y -> y < 39);
    }

    @ParameterizedTest
    @ValueSource(ints = {BUSY, BUSY | HOG})
    void aMachineSavedInMidBlitEndsAsTheOriginalDoes(int control) {
        prepare(0x10000, 2, 1000, 100, INVERT, control);
        machine.start(MOVE, 0x5281, 0x60FC); // addq.l #1,d1, for ever
        machine.runFrames(2);
        assertThat(machine.memory.readWord(Y_COUNT)).isBetween(1, 99);
        Machine copy = ste();
        State.restore(copy.board, State.save(machine.board));
        machine.runFrames(15);
        copy.runFrames(15);
        assertThat(copy.memory.readWord(0x10000 + 199_998)).isEqualTo(0xFFFF);
        assertThat(State.save(copy.board)).isEqualTo(State.save(machine.board));
    }

    @Test
    void anInterruptDuringAHogComesAfterTheNextInstruction() {
        prepare(0x10000, 2, 1000, 100, ONES, BUSY | HOG);
        machine.count(28, 2);
        machine.sleepAtLevel(3);
        machine.board.runCycles(1000);
        machine.handle(28, 0x2601, STOP, 0x2700); // move.l d1,d3
        machine.start(MOVE, 0x5281, 0x5281, 0x60FE);
        machine.runFrames(4);
        assertThat(machine.board.cpu().d(3)).isOne();
    }

    @Test
    void framesGoOnDuringAHogOfHalfAnHour() {
        prepare(0x10000, 0, 0, 0, ONES, BUSY | HOG);
        machine.start(MOVE, NOP);
        machine.runFrames(3);
        assertThat(machine.board.frames()).isEqualTo(5);
    }

    @Test
    void theyDoAfterAFewSecondsIfItStopsTheCpuInsideAnInstruction() {
        prepare(0x10000, 0, 0, 0, ONES, BUSY | HOG);
        machine.start(OR, 0x2211, NOP); // move.l (a1),d1
        machine.runFrames(3);
        assertThat(machine.now()).isLessThan(5L * Board.CPU_HZ);
        machine.board.reset();
        assertThat(machine.memory.readByte(CONTROL)).isZero();
    }

    @Test
    void picturesAreRightAgainAfterAHogThatOutlastsThreeFramesInsideAnInstruction() {
        prepare(IoAddress.PALETTE, 0, 61_000, 1, INVERT, BUSY | HOG);
        machine.start(OR, 0x2211, STOP, 0x2700); // move.l (a1),d1
        machine.board.renderFrame();
        machine.memory.writeWord(IoAddress.PALETTE, 0xF00);
        machine.board.renderFrame();
        assertThat(machine.memory.readWord(Y_COUNT)).isZero();
        assertThat(IntStream.of(machine.board.renderFrame().pixels()).map(pixel -> pixel & 0xFFFFFF))
                .containsOnly(0xFF0000);
    }

    @Test
    void aBlitWhereNothingAnswersEnds() {
        prepare(0x500000, 2, 10, 10, INVERT, BUSY | HOG);
        machine.start(MOVE, STOP, 0x2700);
        machine.runFrames(1);
        assertThat(machine.memory.readWord(Y_COUNT)).isZero();
    }

    /** Measured on an STE, according to the notes of Hatari's later versions; 2.4.1 takes the byte. */
    @Test
    void aByteDoesNotChangeARegisterOfAWord() {
        machine.memory.writeWord(Y_COUNT, 0x1234);
        machine.memory.writeByte(Y_COUNT + 1, 0x56);
        assertThat(machine.memory.readWord(Y_COUNT)).isEqualTo(0x1234);
    }
}
