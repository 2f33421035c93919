package facet.automation.compare;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.screen.Picture;
import facet.engine.screen.Glyph;
import facet.gem.geometry.Rect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One picture is black and the other white, so each pixel that is compared differs. */
class SceneTest {
    private static final Rect WINDOW = new Rect(-2, 0, 12, 10);
    private static final Rect CELL = new Rect(0, 0, 2, 3);

    @Test
    void aWindowCountsThoughOnlyOneSystemHasItButNeitherPointerDoes() {
        Scene one = scene(0, List.of(WINDOW), Map.of(), new Rect(9, 9, 16, 16));
        Scene other = scene(0xFFFFFF, List.of(), Map.of(), new Rect(0, 0, 2, 2));
        assertThat(other.differenceFrom(one).count()).isEqualTo(100 - 1 - 4);
    }

    @Test
    void onlyWhatBothShowOfTheSameCharacterIsLeftOut() {
        Scene one = scene(0, List.of(WINDOW), Map.of(new Glyph('A', CELL), pixels(6)), Rect.EMPTY);
        Scene partlyCovered = scene(0xFFFFFF, List.of(WINDOW), Map.of(new Glyph('A', CELL), pixels(4)), Rect.EMPTY);
        Scene otherLetter = scene(0xFFFFFF, List.of(WINDOW), Map.of(new Glyph('B', CELL), pixels(6)), Rect.EMPTY);
        assertThat(one.differenceFrom(partlyCovered).count()).isEqualTo(96);
        assertThat(one.differenceFrom(otherLetter).count()).isEqualTo(100);
    }

    @Test
    void theSystemsOwnDialogsAreLeftOutOnlyIfBothShowOne() {
        Scene plain = scene(0, List.of(WINDOW), Map.of(), Rect.EMPTY);
        Scene one = asking(plain, new Rect(0, 0, 5, 4));
        Scene other = asking(scene(0xFFFFFF, List.of(), Map.of(), Rect.EMPTY), new Rect(8, 8, 4, 4));
        assertThat(one.differenceFrom(other).count()).isEqualTo(100 - 20 - 4);
        assertThat(plain.differenceFrom(other).count()).isEqualTo(100 + 12);
    }

    private static Scene asking(Scene scene, Rect dialog) {
        return new Scene(scene.picture(), scene.programAreas(), scene.glyphs(), scene.cursors(), dialog, List.of());
    }

    private static BitSet pixels(int count) {
        BitSet pixels = new BitSet();
        pixels.set(0, count);
        return pixels;
    }

    private static Scene scene(int colour, List<Rect> areas, Map<Glyph, BitSet> glyphs, Rect pointer) {
        int[] pixels = new int[20 * 20];
        Arrays.fill(pixels, colour);
        return new Scene(new Picture(20, 20, pixels), areas, glyphs, List.of(pointer), Rect.EMPTY, List.of());
    }
}
