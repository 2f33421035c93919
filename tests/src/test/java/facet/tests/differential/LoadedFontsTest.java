package facet.tests.differential;

import static facet.tests.differential.Opcodes.JMP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tos.call.VdiFunction;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The screen driver's half of vst_load_fonts. The test plays the GDOS, with fonts of seeded noise. */
class LoadedFontsTest {
    private static final int TRAP_2 = 0x88;
    private static final int INTEL_FORMAT = 0;
    private static final int MOTOROLA_FORMAT = 4;
    private static final int SCRATCH_BYTES = 0x2000;

    @Test
    void loadedFontsAreNamedMeasuredAndDrawn() {
        Differential.assertAsRecorded("loaded-fonts", Resolution.HIGH, probe -> {
            hookTrap(probe);
            probe.quietly(probe::openWorkstation);
            probe.clearScreen();
            int chain = font(
                    probe,
                    2,
                    10,
                    INTEL_FORMAT,
                    font(probe, 2, 18, INTEL_FORMAT, font(probe, 14, 12, MOTOROLA_FORMAT, 0)));
            load(probe, chain);
            load(probe, chain);
            probe.vdi(VdiFunction.VQT_NAME, 2);
            probe.vdi(VdiFunction.VQT_NAME, 3);
            int y = 0;
            for (int[] choice : new int[][] {{2, 10}, {2, 18}, {14, 12}}) {
                y += 40;
                probe.vdi(VdiFunction.VST_FONT, choice[0]);
                probe.vdi(VdiFunction.VST_POINT, choice[1]);
                probe.vdi(VdiFunction.VQT_EXTENT, 'A', 'D', 'B');
                probe.vdi(VdiFunction.V_GTEXT, Words.of('A', 'D', 'B', 'C'), Words.of(21, y));
                probe.noteScreen();
            }
            probe.vdi(VdiFunction.VST_FONT, 1);
            probe.vdi(VdiFunction.VST_UNLOAD_FONTS, 0);
            probe.vdi(VdiFunction.VST_FONT, 2);
        });
    }

    @Test
    void aProgramMayLoadItsOwnFontsWithoutAGdos() {
        Differential.assertAsRecorded("own-fonts", Resolution.HIGH, probe -> {
            probe.quietly(probe::openWorkstation);
            probe.clearScreen();
            load(probe, font(probe, 2, 10, INTEL_FORMAT, 0));
            probe.vdi(VdiFunction.VST_FONT, 2);
            probe.vdi(VdiFunction.V_GTEXT, Words.of('A', 'D', 'B', 'C'), Words.of(21, 40));
            probe.noteScreen();
        });
    }

    @Test
    void withoutAGdosWhatIsLeftInContrlIsNoFont() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        probe.openWorkstation();
        int noise = probe.block(new Random(1).ints(100).toArray());
        for (int leftOver : new int[] {noise, noise + 1, probe.block(200), 0x7A5C0000, 0xFF8800, -1}) {
            assertThat(load(probe, leftOver)).containsExactly(0);
        }
    }

    @Test
    void fontsBelongToOneWorkstation() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        int owner = probe.openWorkstation().handle();
        int chain = font(probe, 2, 10, INTEL_FORMAT, 0);
        hookTrap(probe);
        assertThat(load(probe, chain)).containsExactly(1);

        probe.openWorkstation();
        assertThat(probe.vdi(VdiFunction.VST_FONT, 2).ints()).containsExactly(1);
        probe.useWorkstation(owner);
        assertThat(probe.vdi(VdiFunction.VST_FONT, 2).ints()).containsExactly(2);
        probe.vdi(VdiFunction.VST_UNLOAD_FONTS, 0);
        assertThat(probe.vdi(VdiFunction.VQT_ATTRIBUTES).ints()).startsWith(1);
    }

    private static void hookTrap(Probe probe) {
        probe.memory.writeLong(TRAP_2, probe.block(join(Words.of(JMP), longs(probe.memory.readLong(TRAP_2)))));
    }

    /** From contrl[7] on: a buffer for effects, the offset of its second half, and the chain. */
    private static int[] load(Probe probe, int chain) {
        int[] rest = {probe.block(SCRATCH_BYTES), SCRATCH_BYTES / 2 << 16 | chain >>> 16, chain << 16};
        return probe.vdi(VdiFunction.VST_LOAD_FONTS, Words.of(0), Words.of(), rest)
                .ints();
    }

    /** Four characters of different widths, as many pixels high as it has points. */
    private static int font(Probe probe, int id, int points, int flags, int next) {
        int formWords = 3;
        int form = probe.block(new Random(points).ints(formWords * points).toArray());
        int offsets = probe.block(Words.of(0, 5, 14, 31, 42));
        int top = points - 3;
        return probe.block(join(
                Words.of(id, points),
                IntStream.range(0, 16)
                        .map(i -> i == 0 ? 'F' << 8 | 'A' + id : 0)
                        .toArray(),
                Words.of('A', 'D', top, top - 1, top / 2, 1, 2, 16, 17, 1, 3, 1, 1, 0x5555, 0x5555, flags),
                longs(0, offsets, form),
                Words.of(formWords * Short.BYTES, points),
                longs(next)));
    }
}
