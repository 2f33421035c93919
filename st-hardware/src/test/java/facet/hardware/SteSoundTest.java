package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.sound.SampleSink;
import facet.hardware.video.Monitor;
import facet.state.State;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is heard of an STE. The commands and their steps of 2 dB are from the LMC1992's data sheet. */
class SteSoundTest {
    private static final double HIGHEST_RATE = 8_010_613 / 160.0;
    private static final int SAMPLES = 0x10000;
    private static final int MONO = 0x80;
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    private final Machine machine = ste();
    private final Ears ears = new Ears();

    private static final class Ears implements SampleSink {
        final List<Short> heard = new ArrayList<>();

        @Override
        public void accept(short[] mono, int count) {
            throw new AssertionError("an STE is stereo");
        }

        @Override
        public void acceptStereo(short[] pairs, int count) {
            for (int i = 0; i < 2 * count; i++) {
                heard.add(pairs[i]);
            }
        }

        /** Of one frequency, under a Hann window, in decibels. */
        double level(int side, double hertz) {
            int count = heard.size() / 2;
            double real = 0;
            double imaginary = 0;
            for (int i = 0; i < count; i++) {
                double sample = heard.get(2 * i + side) * (1 - Math.cos(2 * Math.PI * i / count));
                real += sample * Math.cos(2 * Math.PI * hertz * i / RATE);
                imaginary += sample * Math.sin(2 * Math.PI * hertz * i / RATE);
            }
            return 20 * Math.log10(Math.hypot(real, imaginary) / count + 1e-6);
        }
    }

    private static Machine ste() {
        return new Machine(Model.STE, RamSize.K512, Monitor.COLOUR);
    }

    /** Repeats so many waves of a sine. */
    private static void play(Machine machine, int samples, int waves, int mode) {
        for (int i = 0; i < samples; i++) {
            machine.memory.writeByte(SAMPLES + i, (int) Math.round(50 * Math.sin(2 * Math.PI * waves * i / samples)));
        }
        machine.put(0xFF8902, 1, 0, 0);
        machine.put(0xFF890E, 1, samples >> 8, samples);
        machine.put(0xFF8920, mode);
        machine.put(0xFF8900, 3);
    }

    private void send(int mask, int data) {
        machine.put(0xFF8924, mask);
        machine.put(0xFF8922, data);
    }

    private void listen() {
        machine.board.connectAudio(ears);
        machine.runFrames(10);
        machine.board.flushAudio();
        ears.heard.clear();
        machine.runFrames(20);
        machine.board.flushAudio();
    }

    @ParameterizedTest
    @CsvSource({
        "master, 50, 0x7FF, 0x4DE, -20, -20",
        "right, 50, 0x7FF, 0x50A, 0, -20",
        "left, 50, 0x7FF, 0x54F, -10, 0",
        "beyond the loudest, 50, 0x7FF, 0x4FF, 0, 0",
        "in the high bits, 50, 0xFFE0, 0x9BC0, -20, -20",
        "for another chip, 50, 0x7FF, 0x2DE, 0, 0",
        "bass up, 2500, 0x7FF, 0x44C, 12, 12",
        "bass down, 2500, 0x7FF, 0x440, -12, -12",
        "bass leaves the highs, 10, 0x7FF, 0x44C, 0, 0",
        "treble up, 3, 0x7FF, 0x48C, 12, 12",
        "treble down, 3, 0x7FF, 0x480, -12, -12",
        "treble leaves the lows, 500, 0x7FF, 0x48C, 0, 0"
    })
    void aCommandChangesTheLevels(String what, int samples, int mask, int data, double left, double right) {
        play(machine, 2 * samples, 2, MONO | 3);
        listen();
        double hertz = HIGHEST_RATE / samples;
        double before = ears.level(LEFT, hertz);
        send(mask, data);
        listen();
        assertThat(ears.level(LEFT, hertz) - before).as(what).isCloseTo(left, within(0.5));
        assertThat(ears.level(RIGHT, hertz) - before).as(what).isCloseTo(right, within(0.5));
    }

    @Test
    void theYm2149IsHeardOnBothSidesOnlyThroughItsInput() {
        for (int setting : new int[] {0x007D, 0x073E, 0x080F}) {
            machine.put(IoAddress.PSG_SELECT, setting, setting << 8);
        }
        double hertz = Board.CPU_HZ / 64.0 / 0x7D;
        listen();
        assertThat(ears.level(LEFT, hertz)).isGreaterThan(60).isEqualTo(ears.level(RIGHT, hertz));
        send(0x7FF, 0x402);
        listen();
        assertThat(ears.heard).containsOnly((short) 0);
    }

    /** Held samples repeat a tone about their rate: here at 45,059 Hz, which would be heard at 2,941. */
    @Test
    void aliasesAre70DecibelsBelowTheTone() {
        play(machine, 10, 1, MONO | 3);
        listen();
        double hertz = HIGHEST_RATE / 10;
        assertThat(ears.level(LEFT, SampleSink.RATE - (HIGHEST_RATE - hertz))).isLessThan(ears.level(LEFT, hertz) - 70);
    }

    @Test
    void aListenerMakesNoDifferenceToTheMachine() {
        Machine unheard = ste();
        play(unheard, 110, 1, 2);
        play(machine, 110, 1, 2);
        listen();
        unheard.runFrames(30);
        assertThat(State.save(machine.board)).isEqualTo(State.save(unheard.board));
    }

    @Test
    void theToneGoesOnAfterARewind() {
        play(machine, 50, 1, MONO | 3);
        listen();
        double level = ears.level(LEFT, HIGHEST_RATE / 50);
        byte[] saved = State.save(machine.board);
        machine.runFrames(7);
        State.restore(machine.board, saved);
        ears.heard.clear();
        machine.runFrames(20);
        machine.board.flushAudio();
        assertThat(ears.level(LEFT, HIGHEST_RATE / 50)).isCloseTo(level, within(0.1));
    }

    @Test
    void aSinkForMonoGetsTheMeanOfBothSides() {
        List<Short> heard = new ArrayList<>();
        SampleSink sink = (mono, count) -> heard.addAll(List.of(mono[0], mono[count - 1]));
        sink.acceptStereo(new short[] {100, 200, Short.MAX_VALUE, Short.MAX_VALUE, 9, 9}, 2);
        assertThat(heard).containsExactly((short) 150, Short.MAX_VALUE);
    }
}
