package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.m68k.BusError;
import facet.tests.TestRun;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a program passes, a call ends soon, and at worst with a bus error. */
class WildCallsTest {
    private static final int CALLS = TestRun.rounds(3_000, 34_000);
    private static final int CALLS_PER_MACHINE = 150;

    /** The meter counts the work done. This is what copying all of the largest RAM would cost. */
    private static final long MOST_CYCLES = 250_000_000;

    private static final int FIRST_MFDB = Rig.FREE_RAM;
    private static final int SECOND_MFDB = Rig.FREE_RAM + 20;
    private static final int FONT = Rig.FREE_RAM + 40;

    private final Random random = new Random(1986);

    @ParameterizedTest
    @EnumSource
    void wildArgumentsAndVariablesAreSurvived(Resolution resolution) {
        Rig rig = new Rig(resolution);
        int completed = 0;
        for (int i = 0; i < CALLS; i++) {
            if (i % CALLS_PER_MACHINE == 0) {
                rig = new Rig(resolution);
            }
            if (random.nextInt(CALLS_PER_MACHINE / 2) == 0) {
                spoilTheVariables(rig);
            }
            VdiFunction function = VdiFunction.values()[random.nextInt(VdiFunction.values().length)];
            completed += call(rig, function) ? 1 : 0;
            assertThat(rig.meter.take()).as("%s", function).isLessThan(MOST_CYCLES);
        }
        assertThat(completed).isGreaterThan(CALLS / 3);
    }

    /** Random calls seldom meet the costliest attributes and the longest lists together. */
    @ParameterizedTest
    @EnumSource(names = {"V_PLINE", "V_PMARKER", "V_ELLARC", "V_ELLPIE", "V_RBOX", "V_CONTOURFILL", "V_JUSTIFIED"})
    void theHeaviestDrawingsAreBounded(VdiFunction function) {
        Rig rig = new Rig(Resolution.LOW);
        rig.draw(VdiFunction.VSL_WIDTH, 40, 0);
        rig.set(VdiFunction.VSL_ENDS, 1, 1);
        rig.draw(VdiFunction.VSM_HEIGHT, 0, 88);
        rig.set(VdiFunction.VSM_TYPE, 3);
        rig.set(VdiFunction.VST_EFFECTS, 31);
        for (int i = 0; i < 3; i++) {
            rig.poke(Rig.INTIN, words(1024));
            rig.poke(Rig.PTSIN, words(1024));
            rig.callWith(function.opcode(), Short.MAX_VALUE, 0, 1024, 0, function.subOpcode(), 1);
            assertThat(rig.meter.take()).isLessThan(MOST_CYCLES);
        }
    }

    private boolean call(Rig rig, VdiFunction function) {
        rig.poke(Rig.INTIN, words(40));
        rig.poke(Rig.PTSIN, words(40));
        for (int mfdb : new int[] {FIRST_MFDB, SECOND_MFDB}) {
            rig.memory.writeLong(mfdb, address());
            rig.poke(mfdb + 4, Math.abs(word()), word(), word(), word(), random.nextBoolean() ? 1 : word());
        }
        rig.setAddresses(random.nextInt(9) == 0 ? address() : FIRST_MFDB, SECOND_MFDB);
        try {
            rig.callWith(function.opcode(), word(), word(), word(), word(), function.subOpcode(), 1);
            rig.vdi.pointer().follow();
            new ScreenReader(rig.memory, rig.lineA).pixel(word(), word());
            return true;
        } catch (BusError e) {
            return false;
        }
    }

    private void spoilTheVariables(Rig rig) {
        for (int i = 0; i < 100; i++) {
            int offset = random.nextInt(LineAVariables.BYTES_BELOW + LineAVariables.BYTES_ABOVE) & ~1;
            rig.lineA.setWords(offset - LineAVariables.BYTES_BELOW, word());
        }
        rig.poke(FONT, words(44));
        rig.poke(FONT, 1);
        rig.pokeLongs(FONT + 72, Rig.INTIN, Rig.PTSIN);
        rig.pokeLongs(FONT + 84, FONT);
        rig.pokeLongs(rig.lineA.address(LineAVariables.FONT_RING), FONT, 0, 0);
    }

    private int[] words(int count) {
        return IntStream.range(0, count).map(i -> word()).toArray();
    }

    private int word() {
        return switch (random.nextInt(8)) {
            case 0 -> random.nextBoolean() ? Short.MIN_VALUE : Short.MAX_VALUE;
            case 1 -> (short) random.nextInt();
            case 2, 3 -> random.nextInt(900) - 100;
            case 4 -> random.nextInt(32);
            default -> random.nextInt(6) - 1;
        };
    }

    private int address() {
        return switch (random.nextInt(4)) {
            case 0 -> random.nextInt();
            case 1 -> Rig.FREE_RAM + 0x1000 + random.nextInt(0x1000);
            default -> 0;
        };
    }
}
