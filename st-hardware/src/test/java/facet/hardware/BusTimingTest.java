package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cycle counts are those that Hatari's sources and tests record from a real STF. */
class BusTimingTest {
    private final Machine machine = Machine.showing(Resolution.LOW, 50);

    /** Times code between two NOPs, which line it up with the bus. */
    private long cycles(String words, int instructions) {
        machine.start(Arrays.stream(("4E71 " + words + " 4E71").split(" "))
                .mapToInt(word -> Integer.parseInt(word, 16))
                .toArray());
        machine.board.cpu().setA(0, 0x4000);
        machine.board.cpu().setA(1, IoAddress.PSG_SELECT);
        machine.time(1);
        return machine.time(instructions + 1) - 4;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "exg rounds up from 6            | C141           | 1 | 8",
                "exg pairs with move.b -(a0),d1  | 4E71 C141 1220 | 3 | 20",
                "but not across a nop            | C141 4E71 1220 | 3 | 24",
                "move.b $FF820A.w,d0             | 1038 820A      | 1 | 12",
                "move.b $FF8800.w,d0             | 1038 8800      | 1 | 16",
                "move.b $FFFA01.w,d0             | 1038 FA01      | 1 | 16",
                "move.l d1,(a1) to the PSG       | 2281           | 1 | 16",
                "movep.l d1,0(a1) to the PSG     | 03C9 0000      | 1 | 28",
                "movem.l d1-d3,(a1) to the PSG   | 48D1 000E      | 1 | 40"
            })
    void codeInRamTakesItsTime(String name, String words, int instructions, int expected) {
        assertThat(cycles(words, instructions)).isEqualTo(expected);
    }

    @Test
    void anAciaCostsSixCyclesAndUpToEightMoreForTheEClock() {
        Set<Long> seen = new TreeSet<>();
        for (int phase = 0; phase < 5; phase++) {
            machine.board.clock().advance(Math.floorMod(4 * phase - machine.now(), 20));
            seen.add(cycles("1038 FC00", 1));
        }
        assertThat(seen).as("12 + 6 + 0 to 8, rounded up to the bus").containsExactly(20L, 24L, 28L);
    }

    @Test
    void anMfpInterruptTakes56Cycles() {
        machine.count(0x41, 0);
        machine.enableMfp(0, 0x02);
        machine.start(Machine.NOP, Machine.NOP);
        machine.time(1);
        machine.board.cpu().setSr(0x2500);
        machine.memory.writeByte(IoAddress.MFP_AER, 0x02);
        assertThat(machine.time(1)).as("the NOP that samples it").isEqualTo(4);
        assertThat(machine.time(1)).isEqualTo(56);
    }
}
