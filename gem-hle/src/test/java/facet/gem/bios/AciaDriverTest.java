package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import org.junit.jupiter.api.Test;

class AciaDriverTest {
    private static final int VKBDERR = 4;
    private static final int VMIDERR = 8;
    private static final int JOYVEC = 24;
    private static final int JOYSTICK_1 = 0x3D;
    private static final int ROUTINE = 0x50000;
    private static final int CODE = 0x50100;
    private static final int SEEN = 0x50200;

    /** move.b d0,SEEN; addq.b #1,SEEN+1; rts */
    private static final String COUNT_ERRORS = "13C0 0005 0200 5239 0005 0201 4E75";

    private final Rig rig = new Rig();
    private final int vectors = rig.call(XBIOS, XbiosFunction.KBDVBASE);

    @Test
    void aLostMidiByteIsReportedOnceAfterTheOneBeforeIt() {
        rig.hook(vectors + VMIDERR, ROUTINE, COUNT_ERRORS);
        rig.board.midi().receive(0x80);
        rig.run(1);
        assertThat(rig.memory.readWord(SEEN)).isZero();

        rig.board.midi().receive(0x90);
        rig.board.midi().receive(0x91);
        rig.run(1);

        assertThat(rig.memory.readWord(SEEN)).isEqualTo(0x9001);
        assertThat(rig.call(BIOS, BiosFunction.BCONIN, 3)).isEqualTo(0x80);
        assertThat(rig.call(BIOS, BiosFunction.BCONIN, 3)).isEqualTo(0x90);
    }

    @Test
    void soIsALostByteOfTheKeyboard() {
        rig.hook(vectors + VKBDERR, ROUTINE, COUNT_ERRORS);
        // Super(0); move #$2700,sr; move.w #-1,d0; dbra d0,*; move #$2300,sr; bra *
        rig.hook(Rig.BUFFER, CODE, "42A7 3F3C 0020 4E41 46FC 2700 70FF 51C8 FFFE 46FC 2300 60FE");
        rig.cpu.jump(CODE);
        rig.run(1);
        rig.board.ikbd().setKey(Key.A.scancode(), true);
        rig.board.ikbd().setKey(Key.A.scancode(), false);
        rig.run(10);

        assertThat(rig.memory.readWord(SEEN)).isEqualTo(Key.A.scancode() << Byte.SIZE | 1);
        assertThat(rig.faults).isEmpty();
    }

    /** Striker9 takes only the events with an odd d1. */
    @Test
    void joyvecFindsTheAddressOfTheSticksStateInD1() {
        // move.l d1,SEEN; rts
        rig.hook(vectors + JOYVEC, ROUTINE, "23C1 0005 0200 4E75");
        rig.board.ikbd().setJoystick(1, JoystickSwitch.LEFT, true);
        rig.run(2);

        assertThat(rig.memory.readLong(SEEN)).isOdd().isEqualTo(vectors + JOYSTICK_1);
    }
}
