package facet.gem.art;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MaskedPicturesTest {
    @ParameterizedTest
    @EnumSource
    void pointerMasksCoverTheirData(PointerForm form) {
        assertMasked(form.data(), form.mask(), 16);
    }

    @ParameterizedTest
    @EnumSource
    void iconMasksCoverTheirData(Icon icon) {
        assertMasked(icon.data(), icon.mask(), icon == Icon.BOMB ? 16 : 32);
    }

    @Test
    void noTwoPicturesAreAlike() {
        assertThat(PointerForm.values()).extracting(PointerForm::data).doesNotHaveDuplicates();
        assertThat(Icon.values()).extracting(Icon::data).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void hotSpotsLieOnTheirPointers(PointerForm form) {
        assertThat(form.mask().isSet(form.hotSpot().x(), form.hotSpot().y())).isTrue();
    }

    @Test
    void theArrowPointsAtItsCorner() {
        assertThat(PointerForm.ARROW.hotSpot()).isEqualTo(Point.ORIGIN);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT_CURSOR", "THIN_CROSS", "THICK_CROSS", "OUTLINE_CROSS"})
    void crossesAndTheTextCursorPointAtTheirCentre(PointerForm form) {
        Ink ink = Ink.of(form.data());
        assertThat(form.hotSpot()).isEqualTo(new Point((ink.left() + ink.right()) / 2, (ink.top() + ink.bottom()) / 2));
    }

    @Test
    void theDiskHasAWhiteCellWithAMarginForItsLetter() {
        Point cell = Icon.DRIVE_LETTER;
        for (int y = cell.y() - 1; y <= cell.y() + SystemFont.SMALL.cellHeight(); y++) {
            for (int x = cell.x() - 1; x <= cell.x() + SystemFont.SMALL.cellWidth(); x++) {
                assertThat(Icon.DISK.mask().isSet(x, y)).as("mask %d,%d", x, y).isTrue();
                assertThat(Icon.DISK.data().isSet(x, y)).as("data %d,%d", x, y).isFalse();
            }
        }
    }

    /** With both black and white in it, a picture shows on any background. */
    private static void assertMasked(Bitmap data, Bitmap mask, int size) {
        assertThat(new int[] {data.width(), data.height(), mask.width(), mask.height()})
                .containsOnly(size);
        assertThat(Ink.of(data).isBlank()).isFalse();
        assertThat(mask).isNotEqualTo(data);
        for (int y = 0; y < size; y++) {
            for (int column = 0; column < size / 16; column++) {
                assertThat(data.word(column, y) & ~mask.word(column, y))
                        .as("unmasked pixels in row %d", y)
                        .isZero();
            }
        }
    }
}
