package facet.gem.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.hardware.video.Resolution;
import facet.tos.memory.SystemVariables;
import java.util.List;
import org.junit.jupiter.api.Test;

class DriveIconsTest {
    private static final int DRIVE_D = 1 << 3;
    private static final int SCREEN_WORDS = 16_000;

    private final Rig rig = new Rig(Resolution.HIGH, List.of(), Rig.disk("FILE", new byte[1]), null);

    @Test
    void aRamDiskGetsAnIconAndLosesItAgain() {
        int drives = rig.memory.readLong(SystemVariables.DRVBITS);
        List<Integer> without = screenWith(drives);

        assertThat(screenWith(drives | DRIVE_D).equals(without)).isFalse();
        assertThat(screenWith(drives).equals(without)).isTrue();
    }

    private List<Integer> screenWith(int drives) {
        rig.memory.writeLong(SystemVariables.DRVBITS, drives);
        rig.strike(Key.ESCAPE);
        rig.run(10);
        return rig.words(rig.memory.readLong(SystemVariables.V_BAS_AD), SCREEN_WORDS);
    }
}
