package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.automation.steps.Driver;
import facet.hardware.Board;
import facet.hardware.ikbd.Key;
import facet.tests.Hosts;
import facet.tos.memory.SystemVariables;
import org.junit.jupiter.api.Test;

/** A waiting system must not sleep through an interrupt that came just too late for the handler before it. */
class InterruptLatencyTest {
    private static final int PHASES = 4000;
    private static final int BYTE_CYCLES = 10_267;

    @Test
    void noByteOfTheKeyboardIsLostAtAnyMomentNearATimerTick() {
        try (Driver st = (Driver) AtariSt.boot(MachineOptions.NONE, Hosts.QUIET_WITH_BUNDLED_DISK)) {
            Board board = st.run().machine().board();
            int shiftState = board.memory().readLong(board.memory().readLong(SystemVariables.SYSBASE) + 0x24);
            for (int phase = 0; phase < PHASES; phase++) {
                awaitTick(board);
                // The first of two bytes arrives from shortly before the next tick until after its handler.
                board.runCycles(Board.CPU_HZ / 200 - BYTE_CYCLES - 400 + phase / 4);
                board.ikbd().setKey(Key.LEFT_SHIFT.scancode(), phase % 2 == 0);
                board.ikbd().setKey(Key.CONTROL.scancode(), phase % 2 == 0);
                board.runCycles(3 * BYTE_CYCLES);
                assertThat(board.memory().readByte(shiftState))
                        .as("phase %d", phase)
                        .isEqualTo(phase % 2 == 0 ? 6 : 0);
            }
        }
    }

    private static void awaitTick(Board board) {
        int ticks = board.memory().readLong(SystemVariables.HZ_200);
        while (board.memory().readLong(SystemVariables.HZ_200) == ticks) {
            board.runCycles(20);
        }
    }
}
