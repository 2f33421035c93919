package facet.gem.memory;

import facet.state.Ids;
import facet.state.State;
import facet.state.StateValue;
import java.util.Arrays;

/** Where one machine has each place of {@link SystemRam}. */
public final class RamLayout implements StateValue<RamLayout> {
    public static final RamLayout TODAY = new RamLayout(
            Arrays.stream(SystemRam.values()).mapToInt(place -> place.today).toArray());

    /** The address of a place that is newer than the machine's snapshot. Touching it is a bus error. */
    public static final int NOWHERE = 0xF00000;

    /**
     * TOS 1.62 has this much more below the keyboard's variables, and all that programs know of lies so much higher.
     */
    private static final int STE_SHIFT = 0x40;

    public static final RamLayout FOR_STE = new RamLayout(
            Arrays.stream(SystemRam.values()).mapToInt(RamLayout::onSte).toArray());

    private final int[] addresses;

    private RamLayout(int[] addresses) {
        this.addresses = addresses;
    }

    private static int onSte(SystemRam place) {
        if (place == SystemRam.OLDER_MOUSEVEC) {
            return NOWHERE;
        }
        return place.today + (place.today > SystemRam.COOKIE_JAR.today ? STE_SHIFT : 0);
    }

    public int address(SystemRam place) {
        return addresses[place.ordinal()];
    }

    /** False for a place that is newer than the machine's snapshot. */
    public boolean has(SystemRam place) {
        return address(place) != NOWHERE;
    }

    @Override
    public RamLayout exchange(State state) {
        int[] saved = new int[addresses.length];
        for (SystemRam place : SystemRam.values()) {
            saved[place.ordinal()] = state.int32(Ids.of(place), state.restoring() ? NOWHERE : address(place));
        }
        return Arrays.equals(saved, addresses) ? this : new RamLayout(saved);
    }
}
