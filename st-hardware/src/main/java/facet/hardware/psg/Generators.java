package facet.hardware.psg;

import facet.state.State;
import facet.state.Stateful;
import java.util.List;

/** The counters behind the three tones, the noise and the envelope. */
final class Generators implements Stateful {
    /** The ST gives the chip a quarter of the CPU's clock, and the counters get an eighth of that. */
    static final int CYCLES_PER_TICK = 32;

    private final List<Divider> tones = List.of(new Divider(), new Divider(), new Divider());
    private final Divider noise = new Divider();
    private final Divider envelope = new Divider();

    /** Each pulse is half a wave. */
    Divider tone(int channel) {
        return tones.get(channel);
    }

    /** Each pulse is one shift. */
    Divider noise() {
        return noise;
    }

    /** Each pulse is one step of a ramp. */
    Divider envelope() {
        return envelope;
    }

    /** Acts on a write to this register. */
    void program(long cycle, Registers registers, int number) {
        long tick = cycle / CYCLES_PER_TICK;
        switch (number) {
            case 0, 1, 2, 3, 4, 5 -> tone(number / 2).setPeriod(tick, registers.tonePeriod(number / 2));
            case Registers.NOISE_PERIOD -> noise.setPeriod(tick, 2 * registers.noisePeriod());
            case Registers.ENVELOPE_PERIOD, Registers.ENVELOPE_PERIOD + 1 ->
                envelope.setPeriod(tick, registers.envelopePeriod());
            case Registers.ENVELOPE_SHAPE -> envelope.restart(tick);
            default -> {}
        }
    }

    @Override
    public void exchange(State state) {
        state.each("tones", tones);
        state.part("noise", noise);
        state.part("envelope", envelope);
    }
}
