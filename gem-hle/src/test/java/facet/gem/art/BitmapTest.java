package facet.gem.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BitmapTest {
    private final Bitmap bitmap = new Bitmap(18, 0b1000000000000001_11, 0b0000111100000000_01);

    @Test
    void wordsAreUnsignedWithTheLeftmostPixelHighest() {
        assertThat(new int[] {bitmap.word(0, 0), bitmap.word(1, 0), bitmap.word(0, 1), bitmap.word(1, 1)})
                .containsExactly(0x8001, 0xC000, 0x0F00, 0x4000);
    }

    @Test
    void refusesPositionsOutsideIt() {
        assertThatThrownBy(() -> bitmap.isSet(18, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> bitmap.isSet(-1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> bitmap.isSet(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> bitmap.word(2, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void equalsABitmapOfTheSameSizeAndPixels() {
        assertThat(new Bitmap(2, 0b10))
                .isEqualTo(new Bitmap(2, 0b10))
                .hasSameHashCodeAs(new Bitmap(2, 0b10))
                .isNotEqualTo(new Bitmap(2, 0b11))
                .isNotEqualTo(new Bitmap(3, 0b100))
                .isNotEqualTo(new Bitmap(2, 0b10, 0b00));
    }
}
