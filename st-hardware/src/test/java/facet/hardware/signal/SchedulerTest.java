package facet.hardware.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Bench bench = new Bench();
    private final List<String> log = new ArrayList<>();

    private Scheduler.Alarm alarm(Slot slot) {
        return bench.scheduler.claim(slot, () -> log.add(slot + "@" + bench.scheduler.now()));
    }

    @Test
    void lateEventsComeInTimeOrderThenSlotOrderAndSeeTheirOwnTime() {
        alarm(Slot.IKBD).set(10);
        alarm(Slot.MFP_TIMERS).set(20);
        alarm(Slot.VBL).set(20);
        alarm(Slot.HBL).set(31);

        bench.clock.advance(30);
        bench.scheduler.deliverDue();

        assertThat(log).containsExactly("IKBD@10", "VBL@20", "MFP_TIMERS@20");
        assertThat(bench.scheduler.now()).isEqualTo(30);
    }

    @Test
    void theDeadlineIsAlwaysTheNextEvent() {
        Scheduler.Alarm first = alarm(Slot.VBL);
        alarm(Slot.HBL).set(500);
        first.set(100);
        assertThat(bench.clock.deadline()).isEqualTo(100);

        first.set(Scheduler.NEVER);
        bench.runUntil(200);

        assertThat(bench.clock.deadline()).isEqualTo(500);
        assertThat(log).isEmpty();
    }

    @Test
    void aRunEndsOnTimeEvenIfItsLastEventIsDeliveredInsideAnInstruction() {
        alarm(Slot.VBL).set(100);
        bench.scheduler.runUntil(100, () -> {
            while (bench.clock.now() < bench.clock.deadline()) {
                bench.clock.advance(12);
                bench.scheduler.deliverDue();
            }
        });
        assertThat(bench.clock.now()).isEqualTo(108);
    }

    @Test
    void aSlotHasOneOwner() {
        alarm(Slot.VBL);
        assertThatIllegalStateException().isThrownBy(() -> alarm(Slot.VBL));
    }

    @Property(seed = "68901", tries = 300)
    void aCrystalKeepsItsExactRatioForYears(@ForAll @LongRange(min = 4, max = 1L << 55) long cycle) {
        Crystal crystal = new Crystal(2_457_600);
        long ticks = BigInteger.valueOf(cycle)
                .multiply(BigInteger.valueOf(2_457_600))
                .divide(BigInteger.valueOf(Bench.CPU_HZ))
                .longValueExact();

        assertThat(crystal.ticksAt(cycle)).isEqualTo(ticks);
        assertThat(crystal.ticksAt(crystal.cycleOf(ticks))).isEqualTo(ticks);
        assertThat(crystal.ticksAt(crystal.cycleOf(ticks) - 1)).isEqualTo(ticks - 1);
    }
}
