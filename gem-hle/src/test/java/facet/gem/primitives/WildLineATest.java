package facet.gem.primitives;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.TestRun;
import facet.tos.memory.LineAVariables;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whatever the variables hold, a call draws, does nothing or is a bus error, and the host gets no exception. */
class WildLineATest {
    private static final int CALLS = TestRun.rounds(1_250, 25_000);
    private static final int[] EDGES = {0, 1, 2, 4, -1, 900, 0x7FFF, -0x8000};
    private static final int CODE = 0x50000;
    private static final int[] POINTERS = {
        LineAVariables.CONTRL,
        LineAVariables.INTIN,
        LineAVariables.PTSIN,
        LineAVariables.PATPTR,
        LineAVariables.FBASE,
        LineAVariables.CUR_WORK,
        LineAVariables.SEEDABORT
    };

    private final Random random = new Random(1986);

    @Test
    void wildVariablesNeverReachTheHost() {
        Rig rig = new Rig(Resolution.LOW);
        byte[] fresh = State.save(rig.system);
        int returned = 0;
        for (int i = 0; i < CALLS; i++) {
            LineAVariables lineA = rig.system.lineA();
            int first = random.nextInt(8) == 0 ? LineAVariables.V_REZ_VT : LineAVariables.CONTRL;
            lineA.setWords(first, words((LineAVariables.BYTES_ABOVE - first) / 2));
            IntStream.of(POINTERS).forEach(pointer -> lineA.setLongWord(pointer, address()));
            rig.memory.writeWords(Rig.BUFFER, words(120));
            IntStream.of(0, 2, 6).forEach(register -> rig.cpu.setA(register, address()));
            rig.memory.writeWords(CODE, 0xA000 + random.nextInt(17), 0x4EF9);
            rig.memory.writeLong(CODE + 4, rig.system.programs().get(0).text());
            rig.cpu.jump(CODE);
            if (rig.returnsWithin(3) && random.nextInt(100) != 0) {
                returned++;
            } else {
                State.restore(rig.system, fresh);
            }
        }
        assertThat(returned).isGreaterThan(CALLS / 2);
        assertThat(rig.faults).anyMatch(fault -> fault.problem().contains("bus error"));
    }

    private int[] words(int count) {
        return IntStream.generate(() -> switch (random.nextInt(8)) {
                    case 0, 1, 2 -> EDGES[random.nextInt(EDGES.length)];
                    case 3 -> random.nextInt();
                    default -> random.nextInt(40);
                })
                .limit(count)
                .toArray();
    }

    private int address() {
        return random.nextInt(12) == 0 ? random.nextInt() : Rig.BUFFER + 2 * random.nextInt(64);
    }
}
