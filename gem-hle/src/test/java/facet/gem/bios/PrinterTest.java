package facet.gem.bios;

import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.GEMDOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import org.junit.jupiter.api.Test;

/** Against tos.hyp and Epson's ESC/P. */
class PrinterTest {
    private final Rig rig = new Rig();
    private final StringBuilder sent = new StringBuilder();

    @Test
    void thePrinterGetsEachCharacterOnce() {
        rig.board.psg().connectPrinter(this::record);

        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOS)).isEqualTo(-1);
        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOUT, (int) 'a')).isNotZero();
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, 3, 2L, "bb")).isEqualTo(2);
        assertThat(sent).hasToString("abb");
    }

    @Test
    void anAbsentPrinterTimesOut() {
        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOS)).isZero();
        rig.begin(GEMDOS, GemdosFunction.CPRNOUT.opcode(), (int) 'a');

        assertThat(rig.returnsWithin(31 * 72)).isTrue();
        assertThat(rig.cpu.d(0)).isZero();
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

    private void record(int value) {
        sent.append((char) value);
    }
}
