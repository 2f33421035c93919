package facet.hardware.psg;

import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;

/** The YM2149's sixteen registers. They make no sound and drive no port. */
public final class Psg implements Stateful {
    /** The bits that each register has: three tone periods, noise, mixer, three levels, envelope, two ports. */
    private static final int[] REGISTER_BITS = {
        0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF
    };

    private static final int NOT_SELECTED = 0xFF;

    private final int[] registers = new int[REGISTER_BITS.length];
    private int selected;

    public void reset() {
        Arrays.fill(registers, 0);
        selected = 0;
    }

    /** The upper four bits are a chip address, so any number above 15 selects nothing. */
    public void select(int number) {
        selected = number;
    }

    public int read() {
        return selected < registers.length ? registers[selected] : NOT_SELECTED;
    }

    public void write(int value) {
        if (selected < registers.length) {
            registers[selected] = value & REGISTER_BITS[selected];
        }
    }

    @Override
    public void exchange(State state) {
        state.ints(registers);
        selected = state.int32(selected);
    }
}
