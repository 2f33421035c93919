package facet.hardware.acia;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.signal.Bench;
import facet.hardware.signal.Slot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the MC6850 data sheet, pages 6 to 9. The status bits are RDRF $01, TDRE $02, OVRN $20 and IRQ $80. */
class AciaTest {
    private static final int MASTER_RESET = 0x03;
    private static final int KEYBOARD_SETTINGS = 0x96;

    private final Bench bench = new Bench();
    private final List<String> sent = new ArrayList<>();
    private boolean irq;
    private int edges;
    private final Acia acia = new Acia(
            bench.scheduler, Slot.KEYBOARD_ACIA, value -> sent.add(value + "@" + bench.scheduler.now()), this::setIrq);

    private void setIrq(boolean level) {
        edges += level && !irq ? 1 : 0;
        irq = level;
    }

    @ParameterizedTest(name = "control {0}: {1} bits of {2} cycles")
    @CsvSource({"0x96, 10, 1024", "0x95, 10, 256", "0x11, 11, 256", "0x14, 10, 16"})
    void bytesFollowEachOtherAtTheBaudRate(int control, int bits, int cyclesPerBit) {
        acia.writeControl(control);
        acia.writeData(1);
        assertThat(acia.readStatus())
                .as("the first byte is in the shift register")
                .isEqualTo(0x02);
        acia.writeData(2);
        assertThat(acia.readStatus()).isZero();

        bench.run(100_000);
        assertThat(sent).containsExactly("1@" + bits * cyclesPerBit, "2@" + 2 * bits * cyclesPerBit);
        assertThat(acia.readStatus()).isEqualTo(0x02);
    }

    @Test
    void aReceivedByteInterruptsUntilItIsRead() {
        acia.writeControl(KEYBOARD_SETTINGS);
        acia.receive(0xB9);
        assertThat(irq).isTrue();
        assertThat(acia.readStatus()).isEqualTo(0x83);
        assertThat(acia.readData()).isEqualTo(0xB9);
        assertThat(irq).isFalse();
        assertThat(acia.readStatus()).isEqualTo(0x02);
    }

    @Test
    void withItsInterruptOffItCanBePolled() {
        acia.writeControl(0x16);
        acia.receive(1);
        assertThat(irq).isFalse();
        assertThat(acia.readStatus()).isEqualTo(0x03);
    }

    @Test
    void anOverrunShowsOnlyAfterTheLastGoodByteIsRead() {
        acia.writeControl(KEYBOARD_SETTINGS);
        acia.receive(1);
        acia.receive(2);
        assertThat(acia.readStatus()).isEqualTo(0x83);
        assertThat(acia.readData()).isEqualTo(1);
        assertThat(acia.readStatus()).isEqualTo(0xA3);
        acia.readData();
        assertThat(acia.readStatus()).isEqualTo(0x02);
    }

    @Test
    void theTransmitInterruptFollowsTheEmptyRegister() {
        acia.writeControl(0x35);
        assertThat(irq).isTrue();
        acia.writeData(1);
        acia.writeData(2);
        assertThat(irq).isFalse();
        bench.run(2560);
        assertThat(irq).isTrue();
    }

    @Test
    void aHandlerThatReadsOneByteForEachEdgeSurvivesAnOverrun() {
        acia.writeControl(KEYBOARD_SETTINGS);
        acia.receive(1);
        acia.receive(2);
        for (int served = 0; served < edges; served++) {
            acia.readStatus();
            acia.readData();
        }
        assertThat(irq).isFalse();
        acia.receive(3);
        assertThat(acia.readData()).isEqualTo(3);
    }

    @Test
    void aHandlerThatWritesOneByteForEachEdgeKeepsTheLineFull() {
        acia.writeControl(0x35);
        for (int served = 0; served < 4; bench.run(16)) {
            if (served < edges) {
                acia.writeData(++served);
            }
            assertThat(bench.clock.now()).isLessThan(3 * 2560);
        }
        bench.run(100_000);
        assertThat(sent).containsExactly("1@2560", "2@5120", "3@7680", "4@10240");
    }

    @Test
    void aBreakHoldsTheLine() {
        List<Boolean> levels = new ArrayList<>();
        acia.connectBreak(levels::add);
        acia.writeControl(0x76);
        acia.writeData(1);
        bench.run(100_000);
        acia.writeControl(KEYBOARD_SETTINGS);
        assertThat(levels).containsExactly(true, false);
        assertThat(sent).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0x95, 0xC3", "0x09, 0x43"})
    void aConnectedSinkGetsTheDataBits(int control, int expected) {
        List<Integer> bytes = new ArrayList<>();
        acia.connectOutput(bytes::add);
        acia.writeControl(control);
        acia.writeData(0xC3);
        bench.run(100_000);
        assertThat(bytes).containsExactly(expected);
    }

    @Test
    void inMasterResetItNeitherSendsNorReceives() {
        acia.writeControl(KEYBOARD_SETTINGS);
        acia.receive(1);
        acia.writeData(1);
        acia.writeControl(MASTER_RESET);
        acia.receive(2);
        acia.writeData(2);
        bench.run(100_000);
        assertThat(acia.readStatus()).isZero();
        assertThat(irq).isFalse();
        assertThat(sent).isEmpty();
    }
}
