package facet.hardware.shifter;

import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;

/** The shifter's registers. */
final class Shifter implements Stateful {
    static final int COLOURS = 16;

    private static final int ST_COLOUR_BITS = 0x777;
    private static final int STE_COLOUR_BITS = 0xFFF;
    private static final int MODE_BITS = 0x03;
    private static final int SCROLL_BITS = 0x0F;

    private final boolean ste;
    private final int[] palette = new int[COLOURS];
    private int mode;
    private int scroll;

    Shifter(boolean ste) {
        this.ste = ste;
    }

    boolean isSte() {
        return ste;
    }

    int readColour(int index) {
        return palette[index];
    }

    /** Returns whether the colour has changed. */
    boolean writeColour(int index, int value) {
        int before = palette[index];
        palette[index] = value & (ste ? STE_COLOUR_BITS : ST_COLOUR_BITS);
        return palette[index] != before;
    }

    /** The bits that the register lacks read as ones on an ST, and as zeros on an STE. */
    int readMode() {
        return ste ? mode : mode | (0xFF & ~MODE_BITS);
    }

    void writeMode(int value) {
        mode = value & MODE_BITS;
    }

    Resolution resolution() {
        return Resolution.ofMode(mode);
    }

    /** How many pixels an STE drops at the start of each line. */
    int scroll() {
        return scroll;
    }

    void setScroll(int value) {
        scroll = value & SCROLL_BITS;
    }

    @Override
    public void exchange(State state) {
        state.ints("palette", palette);
        mode = state.int32("mode", mode);
        setScroll(state.int32("scroll", scroll));
    }
}
