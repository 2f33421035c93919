package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** With a proportional font of a program's own: '?' is a block 2 wide, '@' an L that is 3 wide. */
class TextEffectsTest {
    private static final int HEADER = Rig.FREE_RAM;
    private static final int OFFSETS = HEADER + 88;
    private static final int FORM = OFFSETS + 6;
    private static final int FLAGS = HEADER + 66;

    private final Rig rig = new Rig(Resolution.HIGH);

    @BeforeEach
    void installTheFont() {
        rig.poke(HEADER, 77, 5);
        rig.poke(HEADER + 36, '?', '@', 2, 2, 1, 1, 1, 3, 3, 0, 2, 1, 1, 0x5555, 0x5555, 4);
        rig.pokeLongs(HEADER + 72, OFFSETS, FORM);
        rig.poke(HEADER + 80, 2, 4);
        rig.poke(OFFSETS, 0, 2, 5);
        rig.poke(FORM, 0b11_100 << 11, 0b11_100 << 11, 0b11_110 << 11, 0);
        rig.lineA.setLongWord(LineAVariables.FONT_RING + 8, HEADER);
        assertThat(rig.set(VdiFunction.VST_FONT, 77).intout(0)).isEqualTo(77);
        rig.draw(VdiFunction.VST_HEIGHT, 0, 2);
    }

    @Test
    void eachGlyphHasItsOwnWidthAndAMissingOneIsAQuestionMark() {
        assertThat(draw(0, "@x@")).containsExactly("1..111....", "1..111....", "11.1111...", "..........");
        assertThat(rig.set(VdiFunction.VQT_EXTENT, '@', 'x', '@').ptsout(2)).isEqualTo(8);
    }

    @Test
    void thickeningSmearsToTheRightAndWidensTheCell() {
        assertThat(draw(1, "@@")).containsExactly("11..11....", "11..11....", "111.111...", "..........");
    }

    @Test
    void aMonospacedFontKeepsItsCellsWhenThickened() {
        rig.poke(FLAGS, 4 | 8);
        assertThat(draw(1, "@@")).containsExactly("11.11.....", "11.11.....", "111111....", "..........");
    }

    @Test
    void lightTextIsAChequerboard() {
        assertThat(draw(2, "??")).containsExactly("1.1.......", ".1.1......", "1.1.......", "..........");
    }

    @Test
    void aSkewedCellDoesNotEraseTheOneBefore() {
        assertThat(draw(4, "?@")).containsExactly("..111.....", ".111......", ".1111.....", "..........");
    }

    private List<String> draw(int effects, String text) {
        rig.set(VdiFunction.VST_EFFECTS, effects);
        rig.call(VdiFunction.V_GTEXT, text.chars().toArray(), 13, 22);
        return rig.picture(new Rect(13, 20, 10, 4));
    }
}
