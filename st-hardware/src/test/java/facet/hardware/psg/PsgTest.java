package facet.hardware.psg;

import static org.assertj.core.api.Assertions.assertThat;

import facet.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The ports and the saved state. */
class PsgTest {
    private final Rig rig = new Rig();

    @Test
    void portADrivesItsPinsOnlyAsAnOutput() {
        List<Integer> pins = new ArrayList<>();
        rig.psg.connectPortA(pins::add);
        rig.set(14, 0x05).set(7, 0x40).set(14, 0x05).set(14, 0x03).set(8, 15);
        rig.psg.reset();
        assertThat(pins).containsExactly(0x05, 0x03, 0xFF);
    }

    /** Measured on an STF, according to Hatari's notes. Murders in Venice reads $10 from register 3. */
    @Test
    void aRegisterGivesBackBitsThatItLacksUntilItIsSelectedAgain() {
        rig.set(3, 0x12);
        assertThat(rig.psg.read()).isEqualTo(0x12);
        rig.psg.select(3);
        assertThat(rig.psg.read()).isEqualTo(0x02);
    }

    @Test
    void portBIsPulledUpAsAnInput() {
        rig.set(15, 0x12);
        assertThat(rig.psg.read()).isEqualTo(0xFF);
        rig.set(7, 0x80).psg.select(15);
        assertThat(rig.psg.read()).isEqualTo(0x12);
    }

    @Test
    void aPrinterTakesAByteAtEachFallOfTheStrobeAndPulsesBusy() {
        List<Integer> printed = new ArrayList<>();
        rig.psg.connectPrinter(printed::add);
        rig.set(7, 0xC0).set(14, 0x27);
        rig.set(15, 'A').set(14, 0x07).set(14, 0x05).set(14, 0x25);
        rig.set(15, 0xFE).set(14, 0x05);
        assertThat(printed).containsExactly(0x41, 0xFE);
        assertThat(rig.busy).containsExactly(false, true, false, true, false);
    }

    @Test
    void withoutAPrinterBusyIsNeverReleased() {
        rig.set(7, 0xC0).set(14, 0x27).set(14, 0x07);
        assertThat(rig.busy).isEmpty();
    }

    @Test
    void afterARestoreBusyIsThatOfThisMachinesPrinter() {
        Rig withPrinter = new Rig();
        withPrinter.psg.connectPrinter(value -> {});
        State.restore(rig, State.save(withPrinter));
        assertThat(rig.busy).containsExactly(true);
    }

    @Test
    void listeningLeavesNoTraceAndNothingSetsAnAlarm() {
        Rig heard = new Rig().listen();
        for (Rig each : List.of(rig, heard)) {
            scribble(each, 1);
            each.psg.flushAudio();
        }
        assertThat(State.save(heard)).isEqualTo(State.save(rig));
        assertThat(heard.bench.hasEvent()).isFalse();
    }

    @Test
    void aRestoredChipSoundsTheSameOnceTheFilterHasSettled() {
        scribble(rig.listen(), 1);
        rig.record(0);
        Rig restored = new Rig().listen();
        State.restore(restored, State.save(rig));
        for (Rig each : List.of(rig, restored)) {
            each.record(0.5);
            scribble(each, 2);
        }
        double[] expected = rig.record(0.1);
        assertThat(expected).isNotEqualTo(new double[expected.length]);
        assertThat(restored.record(0.1)).isEqualTo(expected);
    }

    @Test
    void restoringAnEarlierTimeGoesOnAtTheSameRate() {
        byte[] start = State.save(rig.listen().set(0, 100).set(8, 15));
        rig.record(0.3);
        State.restore(rig, start);
        assertThat(rig.record(1)).hasSize(48_000);
    }

    private static void scribble(Rig rig, long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 500; i++) {
            rig.set(random.nextInt(14), random.nextInt(256));
            rig.bench.run(random.nextInt(5000));
        }
    }
}
