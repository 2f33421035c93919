package facet.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.TestRun;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.SystemFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever a program passes, it gets an error code or bombs, and the host gets no exception. */
class WildCallsTest {
    private static final int CALLS = TestRun.rounds(2_500, 50_000);
    private static final int[] EDGES = {0, 1, 2, 3, -1, 6, 7, 0x7FFF, -0x8000, 256, 257, 4095};

    private final Random random = new Random(1986);

    @Test
    void wildArgumentsNeverReachTheHost() {
        Rig rig = new Rig(Resolution.LOW);
        byte[] fresh = State.save(rig.system);
        int returned = 0;
        for (int i = 0; i < CALLS; i++) {
            for (int word = 0; word < 120; word++) {
                rig.memory.writeWords(Rig.BUFFER + 2 * word, word());
            }
            if (random.nextInt(40) == 0) {
                // A driver that has this buffer as every drive's BPB, or as what it returns for a sector.
                int vector = random.nextBoolean() ? SystemVariables.HDV_BPB : SystemVariables.HDV_RW;
                rig.hook(vector, Rig.BUFFER + 0x800, "203C 0004 1000 4E75");
            }
            begin(rig);
            if (random.nextInt(8) == 0) {
                rig.board.ikbd().moveMouse(random.nextInt(200) - 100, random.nextInt(200) - 120);
                rig.button(random.nextBoolean());
            }
            rig.run(1);
            if (rig.returnsWithin(4) && random.nextInt(100) != 0) {
                returned++;
            } else {
                State.restore(rig.system, fresh);
            }
        }
        assertThat(returned).isGreaterThan(CALLS / 2);
        assertThat(rig.faults).anyMatch(fault -> fault.problem().contains("bus error"));
    }

    private void begin(Rig rig) {
        switch (random.nextInt(6)) {
            case 0 -> rig.begin(Rig.GEMDOS, opcode(GemdosFunction.values()), arguments());
            case 1 -> rig.begin(Rig.BIOS, opcode(BiosFunction.values()), arguments());
            case 2 -> rig.begin(Rig.XBIOS, opcode(XbiosFunction.values()), arguments());
            case 3 -> rig.beginAes(opcode(AesFunction.values()), (int) address(), words());
            default -> rig.beginAes(AesFunction.WIND_CREATE.opcode() + random.nextInt(9), (int) address(), words());
        }
    }

    private int opcode(SystemFunction[] functions) {
        return random.nextInt(20) == 0 ? word() : functions[random.nextInt(functions.length)].opcode();
    }

    private Object[] arguments() {
        Object[] arguments = new Object[7];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = random.nextBoolean() ? (Object) word() : (Object) address();
        }
        return arguments;
    }

    private int[] words() {
        int[] words = new int[16];
        for (int i = 0; i < words.length; i++) {
            words[i] = word();
        }
        return words;
    }

    private int word() {
        return switch (random.nextInt(4)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> random.nextInt(4);
            case 2 -> random.nextInt(33);
            default -> random.nextBoolean() ? random.nextInt(320) : (short) random.nextInt();
        };
    }

    private long address() {
        return random.nextInt(3) == 0 ? random.nextInt() : Rig.BUFFER + random.nextInt(2) * random.nextInt(64);
    }
}
