package facet.tos.call;

import facet.state.State;
import facet.state.Stateful;

/** The sequence of XBIOS Random. */
public final class RandomNumbers implements Stateful {
    private static final int MULTIPLIER = (int) 3_141_592_621L;
    private static final int MASK = 0xFFFFFF;

    private int seed;

    public RandomNumbers(int seed) {
        this.seed = seed;
    }

    public int next() {
        seed = seed * MULTIPLIER + 1;
        return seed >> Byte.SIZE & MASK;
    }

    @Override
    public void exchange(State state) {
        seed = state.int32("seed", seed);
    }
}
