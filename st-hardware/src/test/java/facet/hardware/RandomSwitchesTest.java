package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Monitor;
import facet.state.State;
import facet.tests.TestRun;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The GLUE has short cuts for lines in which nothing happens. They must not show, whatever a program writes. */
class RandomSwitchesTest {
    private static final int[] REGISTERS = {
        0xFF820A, 0xFF820A, 0xFF8260, 0xFF8260, 0xFF8260, 0xFF8205, 0xFF8209, 0xFF820F, 0xFF8264, 0xFF8265, 0xFF8240
    };
    private static final int WAIT = 0x51C8;

    /** Pairs of writes a few cycles apart, with long waits between the pairs, for ever. */
    private static int[] program(Random random) {
        int[] code = new int[120 * 7 + 2];
        for (int at = 0; at < code.length - 2; at += 7) {
            boolean first = at % 14 == 0;
            int register = first ? REGISTERS[random.nextInt(REGISTERS.length)] : code[at - 1];
            int value = first || random.nextInt(8) == 0 ? random.nextInt(256) : (char) register == 0x820A ? 2 : 0;
            int rounds = first ? random.nextInt(1 << random.nextInt(12)) : random.nextInt(3);
            // move.w #rounds,d0; dbra d0,*; move.b #value,register.w
            System.arraycopy(new int[] {0x303C, rounds, WAIT, -2, 0x11FC, value, register}, 0, code, at, 7);
        }
        code[code.length - 2] = 0x6000; // bra.w to the start
        code[code.length - 1] = 2 - 2 * code.length;
        return code;
    }

    private static Board board(Model model, Monitor monitor, int[] program) {
        Board board = new Board(model, RamSize.K512, monitor, Machine.ROM);
        for (int i = 0; i < program.length; i++) {
            board.memory().writeWord(Machine.PROGRAM + 2 * i, program[i]);
        }
        board.memory().writeByte(IoAddress.MFP_TBCR, 8);
        board.cpu().jump(Machine.PROGRAM);
        return board;
    }

    @ParameterizedTest
    @CsvSource({"ST, COLOUR", "STE, COLOUR", "STE, MONOCHROME"})
    void drawingOrCatchingUpAtEveryStepChangesNothing(Model model, Monitor monitor) {
        for (int seed = 0; seed < TestRun.rounds(2, 40); seed++) {
            int[] program = program(new Random(seed));
            Board lazy = board(model, monitor, program);
            Board drawn = board(model, monitor, program);
            Board stepped = board(model, monitor, program);
            for (int frame = 1; frame <= 25; frame++) {
                lazy.runFrame();
                drawn.renderFrame();
                while (stepped.frames() < frame) {
                    // This makes the GLUE work out display enable's level afresh.
                    stepped.memory().writeByte(IoAddress.MFP_TBCR, 8);
                    stepped.runCycles(1);
                }
                for (int register : new int[] {IoAddress.MFP_TBDR, IoAddress.VIDEO_COUNTER_MIDDLE}) {
                    int expected = stepped.memory().readByte(register);
                    assertThat(lazy.memory().readByte(register))
                            .as("seed %d, frame %d", seed, frame)
                            .isEqualTo(expected);
                    assertThat(drawn.memory().readByte(register)).isEqualTo(expected);
                }
                assertThat(lazy.clock().now()).isEqualTo(stepped.clock().now());
            }
            assertThat(State.save(drawn)).isEqualTo(State.save(lazy));
        }
    }
}
