package facet.hardware.mfp;

import static facet.hardware.mfp.Register.IERA;
import static facet.hardware.mfp.Register.IPRA;
import static facet.hardware.mfp.Register.RSR;
import static facet.hardware.mfp.Register.TCDCR;
import static facet.hardware.mfp.Register.TDDR;
import static facet.hardware.mfp.Register.TSR;
import static facet.hardware.mfp.Register.UCR;
import static facet.hardware.mfp.Register.UDR;
import static facet.hardware.signal.Bench.CPU_HZ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import facet.hardware.signal.Bench;
import facet.state.State;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected values are from section 7 of the MC68HC901 user's manual. TSR has BE $80, UE $40, END $10 and TE $01. */
class UsartTest {
    private static final long CHARACTER = CPU_HZ / 960 + 2;
    private static final int BUFFER_EMPTY = 0x04;
    private static final int ERROR = 0x02;

    private final Bench bench = new Bench();
    private final Mfp mfp = new Mfp(bench.scheduler, irq -> {}, wanted -> {});
    private final List<Integer> sent = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();

    @BeforeEach
    void set9600Baud() {
        mfp.connectSerial(value -> {
            sent.add(value);
            times.add(bench.scheduler.now());
        });
        write(IERA, BUFFER_EMPTY | ERROR);
        write(TDDR, 2);
        write(TCDCR, 1);
        write(UCR, 0x88);
        write(TSR, 0x01);
    }

    private void write(Register register, int value) {
        mfp.write(register.ordinal(), value);
    }

    private int read(Register register) {
        return mfp.read(register.ordinal());
    }

    private int takeInterrupts() {
        int pending = read(IPRA);
        write(IPRA, 0);
        return pending;
    }

    @ParameterizedTest(name = "{3} baud, {4} bits")
    @CsvSource({
        "1, 1, 0x88, 19200, 10, 0xFF",
        "1, 2, 0x88, 9600, 10, 0xFF",
        "1, 64, 0xBE, 300, 11, 0x7F",
        "2, 64, 0xF0, 120, 7.5, 0x1F",
        "1, 32, 0x00, 9600, 8, 0xFF"
    })
    void timerDSetsTheBaudRate(int prescale, int count, int format, int baud, double bits, int data) {
        write(TCDCR, 0);
        write(TDDR, count);
        write(TCDCR, prescale);
        write(UCR, format);
        write(UDR, 0xFF);
        write(UDR, 0xFF);
        bench.run(CPU_HZ);
        assertThat(sent).containsExactly(data, data);
        assertThat((double) (times.get(1) - times.get(0))).isCloseTo(bits * CPU_HZ / baud, within(1.0));
    }

    @Test
    void theBufferEmptiesAndThenTheTransmitterRunsDry() {
        write(UDR, 1);
        assertThat(takeInterrupts()).isEqualTo(BUFFER_EMPTY);
        write(UDR, 2);
        assertThat(read(TSR)).isEqualTo(0x01);
        bench.run(CHARACTER);
        assertThat(takeInterrupts()).isEqualTo(BUFFER_EMPTY);
        assertThat(read(TSR)).isEqualTo(0x81);
        bench.run(CHARACTER);
        assertThat(takeInterrupts()).isEqualTo(ERROR);
        assertThat(read(TSR)).isEqualTo(0xC1);
        assertThat(read(TSR)).isEqualTo(0x81);
        assertThat(bench.hasEvent()).isFalse();
    }

    @Test
    void disablingFinishesTheCharacterAndKeepsTheBuffer() {
        write(UDR, 1);
        write(UDR, 2);
        write(TSR, 0x20);
        takeInterrupts();
        assertThat(read(TSR)).isEqualTo(0x20);
        bench.run(3 * CHARACTER);
        assertThat(sent).containsExactly(1);
        assertThat(read(TSR)).isEqualTo(0x30);
        assertThat(read(RSR)).as("auto-turnaround").isEqualTo(0x01);
        assertThat(takeInterrupts()).isEqualTo(ERROR);
        write(TSR, 0x01);
        assertThat(read(TSR)).isEqualTo(0x81);
        bench.run(CHARACTER);
        assertThat(sent).containsExactly(1, 2);
    }

    @Test
    void aBreakInterruptsAtEachCharacterBoundaryAndHoldsTheBuffer() {
        write(TSR, 0x09);
        write(UDR, 1);
        for (int i = 0; i < 3; i++) {
            bench.run(CHARACTER);
            assertThat(takeInterrupts()).isEqualTo(ERROR);
        }
        assertThat(sent).isEmpty();
        write(TSR, 0x01);
        bench.run(2 * CHARACTER);
        assertThat(sent).containsExactly(1);
    }

    @Test
    void nothingMovesWhileTimerDIsStopped() {
        write(TCDCR, 0);
        write(UDR, 1);
        bench.run(CPU_HZ);
        assertThat(sent).isEmpty();
        write(TCDCR, 1);
        bench.run(CHARACTER);
        assertThat(sent).containsExactly(1);
    }

    /** RSR has BF $80, OE $40 and RE $01. In IPRA, $10 is a full receive buffer and $08 a receive error. */
    @Test
    void anOverrunKeepsTheFirstCharacterAndShowsOnceThatIsRead() {
        write(IERA, 0x18);
        mfp.receiveSerial(9);
        assertThat(read(RSR)).as("the receiver is off").isZero();

        write(RSR, 0x01);
        mfp.receiveSerial(1);
        mfp.receiveSerial(2);
        assertThat(read(RSR)).isEqualTo(0x81);
        assertThat(takeInterrupts()).isEqualTo(0x10);

        assertThat(read(UDR)).isEqualTo(1);
        assertThat(takeInterrupts()).isEqualTo(0x08);
        assertThat(read(RSR)).isEqualTo(0x41);
        assertThat(read(RSR)).isEqualTo(0x01);
    }

    @Test
    void aRestoredChipFinishesItsCharactersOnTime() {
        write(UDR, 1);
        write(UDR, 2);
        bench.run(CHARACTER / 2);
        UsartTest restored = new UsartTest();
        restored.set9600Baud();
        State.restore(restored.bench, State.save(bench));
        State.restore(restored.mfp, State.save(mfp));
        bench.run(CPU_HZ);
        restored.bench.run(CPU_HZ);
        assertThat(restored.sent).containsExactly(1, 2);
        assertThat(restored.times).isEqualTo(times);
    }
}
