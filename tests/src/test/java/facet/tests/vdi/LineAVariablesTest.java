package facet.tests.vdi;

import static facet.tos.memory.LineAVariables.CUR_FONT;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the VDI leaves in the Line-A variables, and what it takes from them. */
class LineAVariablesTest {
    private static final int FONT_SIZES = 40;
    private static final int DAT_TABLE = 76;
    private static final int WORK_PATMSK = 0x0C;
    private static final int WORK_PATPTR = 0x0E;
    private static final int WORK_HANDLE = 0x28;
    private static final int WORK_NEXT = 0x40;

    @Test
    void theyFollowTheWorkstationAsOnTheRom() {
        Differential.assertAsRecorded("vdi-variables", Resolution.LOW, probe -> {
            Dice dice = new Dice(probe.resolution, 1);
            for (int i = 1; i <= 40; i++) {
                Scene scene = new Scene(probe, dice);
                chooseAttributes(scene);
                scene.add(Call.of(VdiFunction.V_GTEXT, 'A', 'B').at(150, 100));
                noteVariables(probe);
                scene.call(VdiFunction.V_CLSVWK);
                probe.fold("workstation " + i);
            }
        });
    }

    private static void chooseAttributes(Scene scene) {
        Dice dice = scene.dice;
        scene.chooseFill();
        scene.chooseClip();
        for (String setter : List.of("vsl_type", "vsl_color", "vsm_type", "vsm_color", "vst_color", "vst_effects")) {
            scene.call(VdiFunction.named(setter), dice.between(0, 15));
        }
        scene.call(VdiFunction.VSL_ENDS, dice.several(2, 0, 2));
        scene.call(VdiFunction.VST_ALIGNMENT, dice.several(2, 0, 2));
        scene.call(VdiFunction.VST_ROTATION, 900 * dice.between(0, 3));
        scene.draw(VdiFunction.VSL_WIDTH, dice.between(1, 9), 0);
        scene.draw(VdiFunction.VSM_HEIGHT, 0, dice.between(1, 50));
        scene.draw(VdiFunction.VST_HEIGHT, 0, dice.oneOf(4, 6, 13, 10, 20, 26));
    }

    private static void noteVariables(Probe probe) {
        LineAVariables lineA = probe.lineA;
        probe.note("opcode", probe.words(lineA.longWord(LineAVariables.CONTRL), 1));
        probe.note("intin", probe.words(lineA.longWord(LineAVariables.INTIN), 2));
        probe.note("clip", lineA.words(LineAVariables.CLIP, 5));
        for (int variable : new int[] {
            LineAVariables.WRT_MODE,
            LineAVariables.MONO,
            LineAVariables.STYLE,
            LineAVariables.SCALE,
            LineAVariables.CHUP,
            LineAVariables.TEXTFG,
            LineAVariables.FWIDTH
        }) {
            probe.note("variable " + variable, lineA.word(variable));
        }
        probe.note("font sizes", probe.words(lineA.longWord(CUR_FONT) + FONT_SIZES, 7));

        int work = lineA.longWord(CUR_WORK);
        probe.note("text and clip", Words.join(probe.words(work, 2), probe.words(work + 0x126, 7)));
        probe.note("fill and line", probe.words(work + 0x1E, 11));
        probe.note("marker", probe.words(work + 0x38, 4));
        probe.note(
                "pattern",
                pattern(probe, probe.memory.readLong(work + WORK_PATPTR), probe.memory.readWord(work + WORK_PATMSK)));
    }

    @Test
    void eachWorkstationKeepsItsOwnBlockAsOnTheRom() {
        Differential.assertAsRecorded("vdi-blocks", Resolution.HIGH, probe -> {
            int[] blocks = new int[8];
            for (int i = 0; i < blocks.length; i++) {
                probe.openWorkstation();
                probe.vdi(VdiFunction.VSF_INTERIOR, 2);
                probe.vdi(VdiFunction.VSF_STYLE, 1 + i);
                blocks[i] = probe.lineA.longWord(CUR_WORK);
            }
            probe.fold("opening");
            for (int block : blocks) {
                probe.note("fill and handle", probe.words(block + 0x1E, 6));
                probe.note(
                        "pattern",
                        pattern(
                                probe,
                                probe.memory.readLong(block + WORK_PATPTR),
                                probe.memory.readWord(block + WORK_PATMSK)));
            }
        });
    }

    /** Turbo ST finds a handle's block so. EmuTOS has no such chain. */
    @Test
    void theOpenWorkstationsAreChainedFromThePhysicalOne() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        int physical = probe.lineA.longWord(CUR_WORK);
        IntStream.range(0, 3).forEach(i -> probe.openWorkstation());
        probe.useWorkstation(3);
        probe.vdi(VdiFunction.V_CLSVWK);

        IntStream chain =
                IntStream.iterate(physical, block -> block != 0, block -> probe.memory.readLong(block + WORK_NEXT));
        assertThat(chain.limit(9).map(block -> probe.memory.readWord(block + WORK_HANDLE)))
                .containsExactly(1, 2, 4);
    }

    /** EmuTOS leaves these to Line-A's own callers. The values are the manual's. */
    @Test
    void aLineAndAFillLeaveTheirColourStyleAndPattern() {
        Probe probe = Probe.builtIn(Resolution.LOW, Map.of());
        LineAVariables lineA = probe.lineA;
        probe.openWorkstation();
        probe.vdi(VdiFunction.VSL_COLOR, 5);
        probe.vdi(VdiFunction.VSL_TYPE, 2);
        probe.vdi(VdiFunction.V_PLINE, Words.of(), Words.of(0, 50, 31, 50));
        assertThat(lineA.words(LineAVariables.COLBIT0, 4)).containsExactly(0, 1, 1, 0);
        assertThat(lineA.word(LineAVariables.LN_MASK) & 0xFFFF).isEqualTo(0xFFF0);

        int[] rows = new Dice(probe.resolution, 1).words(16);
        probe.vdi(VdiFunction.VSF_UDPAT, rows);
        probe.vdi(VdiFunction.VSF_INTERIOR, 4);
        assertThat(pattern(probe, lineA.longWord(LineAVariables.PATPTR), lineA.word(LineAVariables.PATMSK)))
                .isEqualTo(rows);
    }

    @Test
    void aProgramPutsItsOwnGlyphsIntoTheSystemFont() {
        Differential.assertAsRecorded("vdi-patched-font", Resolution.HIGH, probe -> {
            int glyphs = probe.block(new Dice(probe.resolution, 1).words(128 * 16));
            probe.memory.writeLong(probe.lineA.longWord(LineAVariables.DEF_FONT) + DAT_TABLE, glyphs);
            probe.openWorkstation();
            probe.clearScreen();
            probe.vdi(VdiFunction.VST_POINT, 10);
            probe.vdi(VdiFunction.V_GTEXT, "Glyphs".chars().toArray(), Words.of(21, 50));
            probe.noteScreen();
        });
    }

    private static int[] pattern(Probe probe, int address, int mask) {
        return IntStream.range(0, 16)
                .map(y -> probe.memory.readShort(address + (y & mask) * Short.BYTES))
                .toArray();
    }
}
