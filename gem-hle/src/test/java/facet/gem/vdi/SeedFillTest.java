package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiFunction;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** In a maze, where the ROM misses pockets, the fill reaches what a plain walk from pixel to pixel reaches. */
class SeedFillTest {
    private static final Rect AREA = new Rect(0, 0, 48, 30);
    private static final int XOR = 3;

    @Test
    void everyPixelThatCanBeReachedIsInvertedOnce() {
        Rig rig = new Rig(Resolution.HIGH);
        rig.call(VdiFunction.VS_CLIP, new int[] {1}, 0, 0, AREA.right() - 1, AREA.bottom() - 1);
        rig.set(VdiFunction.VSF_INTERIOR, 1);
        rig.set(VdiFunction.VSWR_MODE, XOR);
        Random random = new Random(1);
        for (int maze = 0; maze < 30; maze++) {
            for (int i = 0; i < 40 * AREA.height(); i++) {
                rig.poke(Rig.SCREEN + 2 * i, random.nextInt() & random.nextInt());
            }
            char[][] expected =
                    rig.picture(AREA).stream().map(String::toCharArray).toArray(char[][]::new);
            walk(expected, 20, 15);

            rig.call(VdiFunction.V_CONTOURFILL, new int[] {1}, 20, 15);

            assertThat(rig.picture(AREA))
                    .isEqualTo(Arrays.stream(expected).map(String::new).toList());
        }
    }

    private static void walk(char[][] picture, int x, int y) {
        if (x >= 0 && y >= 0 && x < AREA.width() && y < AREA.height() && picture[y][x] == '.') {
            picture[y][x] = '1';
            walk(picture, x - 1, y);
            walk(picture, x + 1, y);
            walk(picture, x, y - 1);
            walk(picture, x, y + 1);
        }
    }
}
