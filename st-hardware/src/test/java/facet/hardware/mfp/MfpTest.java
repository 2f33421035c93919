package facet.hardware.mfp;

import static facet.hardware.mfp.Register.AER;
import static facet.hardware.mfp.Register.DDR;
import static facet.hardware.mfp.Register.GPIP;
import static facet.hardware.mfp.Register.IERA;
import static facet.hardware.mfp.Register.IERB;
import static facet.hardware.mfp.Register.IMRA;
import static facet.hardware.mfp.Register.IMRB;
import static facet.hardware.mfp.Register.IPRA;
import static facet.hardware.mfp.Register.IPRB;
import static facet.hardware.mfp.Register.ISRA;
import static facet.hardware.mfp.Register.ISRB;
import static facet.hardware.mfp.Register.TACR;
import static facet.hardware.mfp.Register.TADR;
import static facet.hardware.mfp.Register.TBCR;
import static facet.hardware.mfp.Register.TBDR;
import static facet.hardware.mfp.Register.TCDCR;
import static facet.hardware.mfp.Register.TCDR;
import static facet.hardware.mfp.Register.TSR;
import static facet.hardware.mfp.Register.UCR;
import static facet.hardware.mfp.Register.UDR;
import static facet.hardware.mfp.Register.VR;
import static facet.hardware.signal.Bench.CPU_HZ;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.signal.Bench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected values are from Motorola's MC68HC901 user's manual, sections 3 to 7. */
class MfpTest {
    private static final long TIMER_HZ = 2_457_600;

    private final Bench bench = new Bench();
    private boolean irq;
    private boolean timerBInputWanted;
    private final Mfp mfp = new Mfp(bench.scheduler, level -> irq = level, level -> timerBInputWanted = level);

    private void write(Register register, int value) {
        mfp.write(register.ordinal(), value);
    }

    private int read(Register register) {
        return mfp.read(register.ordinal());
    }

    private void enableAll(int vectorRegister) {
        write(VR, vectorRegister);
        for (Register register : new Register[] {IERA, IERB, IMRA, IMRB}) {
            write(register, 0xFF);
        }
    }

    private void runToTick(long tick) {
        bench.runUntil((tick * CPU_HZ + TIMER_HZ - 1) / TIMER_HZ);
    }

    private void pulse(int line) {
        mfp.setInput(line, false);
        mfp.setInput(line, true);
    }

    @ParameterizedTest
    @CsvSource({
        "TACR, TADR, 0x01, 100, 400, 0x4D",
        "TACR, TADR, 0x02, 100, 1000, 0x4D",
        "TBCR, TBDR, 0x03, 1, 16, 0x48",
        "TBCR, TBDR, 0x04, 0, 12800, 0x48",
        "TCDCR, TCDR, 0x50, 192, 12288, 0x45",
        "TCDCR, TDDR, 0x06, 3, 300, 0x44",
        "TCDCR, TDDR, 0x07, 2, 400, 0x44"
    })
    void aDelayIsThePrescaleTimesTheData(Register control, Register data, int mode, int count, int ticks, int vector) {
        enableAll(0x40);
        write(data, count);
        write(control, mode);
        for (int period = 1; period <= 3; period++) {
            runToTick((long) period * ticks - 1);
            assertThat(irq).isFalse();
            runToTick((long) period * ticks);
            assertThat(irq).isTrue();
            assertThat(mfp.acknowledge()).isEqualTo(vector);
        }
    }

    /**
     * The data sheet's "start timer to interrupt request error" is never on the early side. The first row is a delay
     * that opens the top border; Hatari takes 16,808.9 cycles for it, whenever it starts.
     */
    @ParameterizedTest
    @CsvSource({
        "TACR, TADR, 0x04, 103, 16808",
        "TBCR, TBDR, 0x01, 1, 13",
        "TCDCR, TCDR, 0x50, 192, 40106",
        "TCDCR, TDDR, 0x02, 3, 97"
    })
    void aTimerStartedBetweenTicksIsNeverEarly(Register control, Register data, int mode, int count, int cycles) {
        enableAll(0x40);
        for (int start = 0; start < 100; start++) {
            long now = start * 50_001L;
            bench.runUntil(now);
            write(data, count);
            write(control, mode);
            bench.runUntil(now + cycles - 1);
            assertThat(irq).as("started at %d", now).isFalse();
            bench.runUntil(now + cycles + 4);
            assertThat(irq).as("started at %d", now).isTrue();
            write(control, 0);
            mfp.acknowledge();
        }
    }

    @Test
    void theSystemTimerTicks200TimesASecondHoweverLateItIsServed() {
        enableAll(0x40);
        write(TCDR, 192);
        write(TCDCR, 0x50);
        for (int i = 1; i < 200 * 600; i++) {
            bench.runUntil(bench.clock.deadline() + i % 1000);
            mfp.acknowledge();
        }
        assertThat(bench.clock.deadline()).isEqualTo(600 * CPU_HZ);
    }

    @Test
    void aTimerThatCannotInterruptHasNoEventButStillCounts() {
        write(TADR, 100);
        write(TACR, 2);
        assertThat(bench.hasEvent()).isFalse();
        runToTick(5000 + 30);
        assertThat(read(TADR)).isEqualTo(97);

        write(IERA, 0x20);
        assertThat(read(IPRA)).as("time-outs while disabled are forgotten").isZero();
        assertThat(bench.hasEvent()).as("masked").isFalse();
        runToTick(6000);
        assertThat(read(IPRA)).isEqualTo(0x20);
        assertThat(irq).isFalse();

        write(IMRA, 0x20);
        assertThat(irq).isTrue();
        assertThat(bench.hasEvent()).as("already pending").isFalse();
    }

    @Test
    void dataWrittenToARunningTimerWaitsForTheTimeOut() {
        write(TADR, 10);
        write(TACR, 1);
        runToTick(8);
        write(TADR, 50);
        assertThat(read(TADR)).isEqualTo(8);
        runToTick(40);
        assertThat(read(TADR)).isEqualTo(50);
    }

    @Test
    void aStoppedTimerHoldsItsCountAndSettingTimerDLeavesTimerCAlone() {
        write(TCDR, 10);
        write(TCDCR, 0x70);
        runToTick(399);
        write(TCDCR, 0x71);
        runToTick(400);
        write(TCDCR, 0x01);
        runToTick(9000);
        assertThat(read(TCDR)).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"0x00, false", "0x08, true"})
    void eventsAreTheEdgesThatTheEdgeBitSelects(int edges, boolean activeLevel) {
        enableAll(0x40);
        write(AER, edges);
        mfp.setTimerBInput(!activeLevel);
        write(IPRB, 0);
        write(TBDR, 2);
        write(TBCR, 8);
        assertThat(timerBInputWanted).isTrue();

        mfp.setTimerBInput(activeLevel);
        mfp.setTimerBInput(!activeLevel);
        bench.run(100_000);
        assertThat(read(TBDR)).isEqualTo(1);
        assertThat(irq).isFalse();

        mfp.setTimerBInput(activeLevel);
        assertThat(mfp.acknowledge()).isEqualTo(0x48);
        assertThat(read(TBDR)).isEqualTo(2);
        write(TBCR, 0);
        assertThat(timerBInputWanted).isFalse();
    }

    @Test
    void aPulseIsMeasuredAndItsEndInterruptsInPlaceOfLine4() {
        mfp.setTimerAInput(false);
        write(AER, 0x10);
        write(TADR, 200);
        write(TACR, 8 + 2);
        enableAll(0x40);
        pulse(4);
        runToTick(1000);
        mfp.setTimerAInput(true);
        runToTick(1300);
        assertThat(irq).isFalse();

        mfp.setTimerAInput(false);
        runToTick(9000);
        assertThat(read(TADR)).isEqualTo(170);
        assertThat(mfp.acknowledge()).isEqualTo(0x46);
    }

    @Test
    void channelsAreServedInOrderOfPriority() {
        enableAll(0x40);
        for (int line = 0; line < 8; line++) {
            pulse(line);
        }
        for (int vector : new int[] {0x4F, 0x4E, 0x47, 0x46, 0x43, 0x42, 0x41, 0x40}) {
            assertThat(irq).isTrue();
            assertThat(mfp.acknowledge()).isEqualTo(vector);
        }
        assertThat(irq).isFalse();
        assertThat(read(ISRA) | read(ISRB)).isZero();
        assertThat(mfp.acknowledge()).isEqualTo(Mfp.NO_VECTOR);
    }

    @Test
    void aChannelInServiceBlocksItselfAndThoseBelowIt() {
        enableAll(0x48);
        pulse(4);
        mfp.acknowledge();
        pulse(4);
        pulse(0);
        assertThat(read(ISRB)).isEqualTo(0x40);
        assertThat(read(IPRB)).isEqualTo(0x41);
        assertThat(irq).isFalse();

        pulse(7);
        assertThat(mfp.acknowledge()).isEqualTo(0x4F);
        write(ISRB, 0xBF);
        assertThat(irq).isFalse();
        write(ISRA, 0x7F);
        assertThat(mfp.acknowledge()).isEqualTo(0x46);

        write(VR, 0x40);
        assertThat(read(ISRB)).as("leaving software mode ends all service").isZero();
        assertThat(irq).isTrue();
    }

    @Test
    void pendingBitsAreClearedByZerosAndByDisablingButNeverSet() {
        enableAll(0x40);
        pulse(0);
        pulse(1);
        pulse(7);
        write(IPRB, 0xFE);
        assertThat(read(IPRB)).isEqualTo(0x02);
        write(IERB, 0xFD);
        assertThat(read(IPRB)).isZero();
        assertThat(read(IPRA)).isEqualTo(0x80);
    }

    @Test
    void theEdgeBitChoosesTheEdgeAndChangingItCanMakeOne() {
        enableAll(0x40);
        write(AER, 0x02);
        assertThat(mfp.acknowledge()).isEqualTo(0x41);
        mfp.setInput(1, false);
        assertThat(irq).isFalse();
        mfp.setInput(1, true);
        assertThat(irq).isTrue();
    }

    @Test
    void outputsReadFromTheRegisterAndInputsFromThePins() {
        mfp.setInput(7, false);
        write(GPIP, 0x85);
        write(DDR, 0x0F);
        assertThat(read(GPIP)).isEqualTo(0x75);
    }

    @Test
    void theEmptiedTransmitBufferHasAVectorOfItsOwn() {
        enableAll(0x40);
        write(UCR, 0x88);
        write(TSR, 0x01);
        write(UDR, 'A');
        assertThat(read(UCR)).isEqualTo(0x88);
        assertThat(read(TSR)).isEqualTo(0x81);
        assertThat(mfp.acknowledge()).isEqualTo(0x4A);
    }

    @Test
    void resetClearsEverythingButTheTimersData() {
        enableAll(0x48);
        write(TADR, 77);
        write(TACR, 7);
        pulse(0);
        mfp.reset();
        bench.run(100_000);
        for (Register register : new Register[] {IERA, IERB, IPRB, IMRA, IMRB, VR, TACR}) {
            assertThat(read(register)).as(register.name()).isZero();
        }
        assertThat(read(TADR)).isEqualTo(77);
        assertThat(irq).isFalse();
    }
}
