package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import org.junit.jupiter.api.Test;

/** The keys that the BIOS obeys itself, against tos.hyp. */
class SystemKeysTest {
    private final Rig rig = new Rig();

    @Test
    void alternateMakesTheArrowsAMouse() {
        rig.strike(Key.ALTERNATE, Key.LEFT);
        rig.strike(Key.ALTERNATE, Key.LEFT_SHIFT, Key.DOWN);
        assertThat(rig.system.lineA().pointer()).isEqualTo(new Point(311, 200));

        rig.board.ikbd().setKey(Key.ALTERNATE.scancode(), true);
        rig.board.ikbd().setKey(Key.INSERT.scancode(), true);
        rig.run(2);
        assertThat(rig.system.lineA().buttons()).isEqualTo(1);
        assertThat(rig.call(BIOS, BiosFunction.KBSHIFT, -1)).isEqualTo(0x48);
        rig.board.ikbd().setKey(Key.INSERT.scancode(), false);
        rig.run(2);
        assertThat(rig.system.lineA().buttons()).isZero();
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 2)).isZero();
    }

    @Test
    void controlAlternateDeleteResets() {
        rig.strike(Key.CONTROL, Key.ALTERNATE, Key.DELETE);
        rig.run(60);

        assertThat(rig.system.programs()).isEmpty();
        assertThat(rig.system.menuTree()).isNotZero();
    }

    @Test
    void alternateHelpCallsTheDumpVectorOnce() {
        // addq.w #1,BUFFER; rts
        rig.hook(SystemVariables.SCR_DUMP, BUFFER + 2, "5279 0004 1000 4E75");
        rig.strike(Key.ALTERNATE, Key.HELP);
        rig.run(3);
        assertThat(rig.memory.readWord(BUFFER)).isEqualTo(1);

        rig.call(XBIOS, XbiosFunction.SCRDMP);
        assertThat(rig.memory.readWord(BUFFER)).isEqualTo(2);
    }
}
