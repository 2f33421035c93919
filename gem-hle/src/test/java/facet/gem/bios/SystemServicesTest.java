package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.GEMDOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.geometry.Point;
import facet.gem.memory.SystemVariables;
import facet.gem.xbios.XbiosFunction;
import facet.hardware.ikbd.Key;
import org.junit.jupiter.api.Test;

/** Serial input, the keys that the BIOS obeys itself, and printing, against tos.hyp and Epson's ESC/P. */
class SystemServicesTest {
    private final Rig rig = new Rig();
    private final StringBuilder sent = new StringBuilder();

    @Test
    void serialInputPausesItsSenderBetweenTheTwoMarks() {
        rig.board.mfp().connectSerial(this::record);
        rig.call(XBIOS, XbiosFunction.RSCONF, 0, 1, -1, -1, -1, -1);
        int iorec = rig.call(XBIOS, XbiosFunction.IOREC, 0);
        rig.memory.writeWords(iorec + 10, 1, 3);

        receive("abc");
        assertThat(sent).hasToString("\023");
        assertThat(rig.call(BIOS, BiosFunction.BCONIN, 1)).isEqualTo('a');
        assertThat(rig.call(GEMDOS, GemdosFunction.CAUXIN)).isEqualTo('b');
        assertThat(sent).hasToString("\023\021");
    }

    @Test
    void xoffHoldsSerialOutputAndIsNoData() {
        rig.call(XBIOS, XbiosFunction.RSCONF, 0, 1, -1, -1, -1, -1);
        receive("\023");
        assertThat(rig.call(BIOS, BiosFunction.BCOSTAT, 1)).isZero();
        receive("\021");
        assertThat(rig.call(BIOS, BiosFunction.BCOSTAT, 1)).isEqualTo(-1);
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 1)).isZero();
    }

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

    @Test
    void aScreenDumpBeginsWithAFullLineAndCanBeCancelled() {
        rig.board.psg().connectPrinter(this::record);
        rig.strike(Key.ALTERNATE, Key.HELP);
        rig.strike(Key.ALTERNATE, Key.HELP);

        assertThat(rig.returnsWithin(2)).isTrue();
        assertThat(sent).startsWith("\0333\030\033L\300\003");
        assertThat(rig.memory.readShort(SystemVariables.DUMPFLG)).isEqualTo(-1);
    }

    @Test
    void prtblkPrintsAPictureOnlyWhileTheFlagIsSet() {
        rig.board.psg().connectPrinter(this::record);
        rig.memory.writeWords(BUFFER + 0x100, 0x777, 0x8000, 0x4000);
        rig.memory.writeWords(BUFFER, 4, 0x1102, 0, 2, 2, 0, 14, 2, 0, 4, 0x1100, 3, 0);
        assertThat(rig.call(XBIOS, XbiosFunction.PRTBLK, (long) BUFFER)).isNotZero();

        rig.memory.writeWord(SystemVariables.DUMPFLG, 1);
        assertThat(rig.call(XBIOS, XbiosFunction.PRTBLK, (long) BUFFER)).isZero();
        assertThat(sent).hasToString("\0333\030\033L\003\000\200\200\100\r\n\0332");
    }

    private void receive(String text) {
        text.chars().forEach(character -> {
            rig.board.mfp().receiveSerial(character);
            rig.run(1);
        });
    }

    private void record(int value) {
        sent.append((char) value);
    }
}
