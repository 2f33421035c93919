package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.art.PointerForm;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PointerTest {
    private final Rig rig = new Rig(Resolution.HIGH);
    private final Pointer pointer = rig.vdi.pointer();

    @Test
    void hidingNestsAndShowingDoesNot() {
        assertThat(pointer.isHidden()).isTrue();
        pointer.show();
        pointer.show();
        byte[] shown = rig.screen();

        pointer.hide();
        pointer.hide();
        assertThat(rig.lineA.word(LineAVariables.M_HID_CT)).isEqualTo(2);
        pointer.show();
        assertThat(rig.screen()).containsOnly(0).isNotEqualTo(shown);
        pointer.show();
        assertThat(rig.screen()).isEqualTo(shown);
    }

    @Test
    void itFollowsOnlyWhileShownAndAtNoCost() {
        rig.poke(Rig.FREE_RAM, 2, 1, 1, 0, 1);
        rig.poke(Rig.FREE_RAM + 42, 0, 0x2000);
        pointer.setForm(Rig.FREE_RAM);
        rig.lineA.askForPointerAt(0, 0);
        pointer.follow();
        assertThat(rig.screen()).containsOnly(0);

        pointer.show();
        rig.meter.take();
        rig.lineA.askForPointerAt(17, 3);
        pointer.follow();

        byte[] expected = new byte[Rig.SCREEN_BYTES];
        expected[3 * 80 + 2] = 0x40;
        assertThat(rig.screen()).isEqualTo(expected);
        assertThat(rig.meter.take()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void itLeavesNoTraceAndTheReaderSeesThroughIt(Resolution resolution) {
        Rig noisy = new Rig(resolution);
        Random random = new Random(1);
        byte[] noise = new byte[Rig.SCREEN_BYTES];
        random.nextBytes(noise);
        noisy.memory.writeBytes(Rig.SCREEN, noise);
        Pointer sprite = noisy.vdi.pointer();
        int[] xs = {0, 5, 16, 100, resolution.width() - 17, resolution.width() - 1};
        int[] ys = {0, 7, resolution.height() - 1};

        for (int x : xs) {
            for (int y : ys) {
                Rect around = new Rect(x - 32, y - 17, 64, 34);
                List<String> under = noisy.picture(around);
                sprite.show();
                noisy.lineA.setPointer(new Point(x, y));
                noisy.lineA.askForPointerAt(x, y);
                sprite.follow();
                sprite.setForm(PointerForm.values()[random.nextInt(PointerForm.values().length)]);
                assertThat(noisy.picture(around)).isEqualTo(under);
                sprite.hide();
            }
        }
        assertThat(noisy.screen()).isEqualTo(noise);
    }
}
