package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.GEMDOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.Board;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against tos.hyp. */
class SerialPortTest {
    private final Rig rig = new Rig();
    private final StringBuilder sent = new StringBuilder();

    @ParameterizedTest
    @CsvSource({"0, 19200", "1, 9600", "7, 1200", "13, 110", "15, 80"})
    void theSerialPortSendsAtTheRateThatRsconfSets(int speed, int baud) {
        List<Long> times = new ArrayList<>();
        rig.board.mfp().connectSerial(value -> {
            record(value);
            times.add(rig.board.clock().now());
        });
        rig.call(XBIOS, XbiosFunction.RSCONF, speed, -1, -1, -1, -1, -1);
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, 2, 3L, "a\tb")).isEqualTo(3);
        rig.run(40);

        assertThat(sent).hasToString("a\tb");
        double bitsPerSecond = 10.0 * Board.CPU_HZ / (times.get(2) - times.get(1));
        assertThat(bitsPerSecond).isBetween(baud * 0.99, baud * 1.01);
    }

    @Test
    void theSerialPortIsReadFromItsIorec() {
        int iorec = rig.call(XBIOS, XbiosFunction.IOREC, 0);
        int ibuftl = 8;
        rig.memory.writeByte(rig.memory.readLong(iorec) + 1, 3);
        rig.memory.writeWord(iorec + ibuftl, 1);

        assertThat(rig.call(GEMDOS, GemdosFunction.CAUXIN)).isEqualTo(3);
    }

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
