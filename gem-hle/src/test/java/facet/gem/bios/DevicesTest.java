package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.GEMDOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** MIDI, the console and the calling of drivers, against tos.hyp. */
class DevicesTest {
    private static final int CHANNEL_A_VOLUME = 8;

    private final Rig rig = new Rig();
    private final StringBuilder sent = new StringBuilder();

    @Test
    void midiGoesOutAndComesIn() {
        rig.board.midi().connectOutput(this::record);
        rig.call(XBIOS, XbiosFunction.MIDIWS, 2, "abcd");
        rig.call(BIOS, BiosFunction.BCONOUT, 3, (int) 'e');
        rig.board.midi().receive(0x90);
        rig.run(2);

        assertThat(sent).hasToString("abce");
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 3)).isEqualTo(-1);
        assertThat(rig.call(BIOS, BiosFunction.BCONIN, 3)).isEqualTo(0x90);
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 3)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 16, 0", "4, 0, 16"})
    void contermSwitchesTheClickAndTheBell(int conterm, int afterKey, int afterBell) {
        rig.memory.writeByte(SystemVariables.CONTERM, conterm);
        rig.strike(Key.A);
        assertThat(takeVolume()).isEqualTo(afterKey);
        rig.call(GEMDOS, GemdosFunction.CCONOUT, 7);
        assertThat(takeVolume()).isEqualTo(afterBell);
    }

    @Test
    void controlSHoldsOutputUntilControlQAndOtherKeysStay() {
        rig.strike(Key.A);
        rig.strike(Key.CONTROL, Key.S);
        rig.begin(GEMDOS, GemdosFunction.CCONWS.opcode(), "text");
        assertThat(rig.returnsWithin(10)).isFalse();

        rig.strike(Key.CONTROL, Key.Q);
        assertThat(rig.call(GEMDOS, GemdosFunction.CNECIN)).isEqualTo(0x1E0061);
        assertThat(rig.call(GEMDOS, GemdosFunction.CCONIS)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"CCONIN", "CNECIN", "CCONRS", "CCONWS"})
    void controlCEndsTheProgram(GemdosFunction function) {
        rig.strike(Key.CONTROL, Key.C);
        rig.begin(GEMDOS, function.opcode(), "some text");
        rig.run(10);

        assertThat(rig.system.programs()).isEmpty();
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aDriverOrSupexecRoutineMaySpoilAnyRegister() {
        // moveq #-1,d7; move.l d7,a6; move.w 4(sp),d0; rts
        rig.memory.writeWords(BUFFER, 0x7EFF, 0x2C47, 0x302F, 0x0004, 0x4E75);
        rig.memory.writeLong(SystemVariables.HDV_MEDIACH, BUFFER);
        rig.cpu.setD(7, 7);
        rig.cpu.setA(6, 6);

        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 5) & 0xFFFF).isEqualTo(5);
        rig.call(XBIOS, XbiosFunction.SUPEXEC, (long) BUFFER);
        assertThat(List.of(rig.cpu.d(7), rig.cpu.a(6))).containsExactly(7, 6);
    }

    private int takeVolume() {
        rig.run(3);
        int volume = rig.call(XBIOS, XbiosFunction.GIACCESS, 0, CHANNEL_A_VOLUME);
        rig.call(XBIOS, XbiosFunction.GIACCESS, 0, CHANNEL_A_VOLUME | 0x80);
        return volume;
    }

    private void record(int value) {
        sent.append((char) value);
    }
}
