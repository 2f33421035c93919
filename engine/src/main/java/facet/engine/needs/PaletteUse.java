package facet.engine.needs;

import facet.state.State;
import facet.state.Stateful;
import java.util.stream.IntStream;

/** Tells from the writes to the palette whether software draws in colour. */
final class PaletteUse implements Stateful {
    static final int REGISTERS = 16;

    /** A monochrome picture has two. */
    private static final int FEWEST_COLOURS = 5;

    private static final int FEWEST_CHANGES_OF_AN_EFFECT = 100;

    private final int[] colours = new int[REGISTERS];

    /** One bit for each register that software has changed. */
    private int changed;

    private int colouredChanges;

    /** Whether the value is new. Software that only puts back what it has read shows nothing. */
    boolean write(int register, int colour) {
        boolean isNew = colours[register] != (colour & 0x777);
        colours[register] = colour & 0x777;
        return isNew;
    }

    /** The last write to that register was the software's, and not the system's own. */
    void noteChange(int register) {
        changed |= 1 << register;
        boolean grey = colours[register] == (colours[register] & 7) * 0x111;
        colouredChanges += grey ? 0 : 1;
    }

    boolean hasManyColours() {
        return IntStream.range(0, REGISTERS)
                        .filter(register -> (changed >> register & 1) != 0)
                        .map(register -> colours[register])
                        .distinct()
                        .count()
                >= FEWEST_COLOURS;
    }

    /** As in a raster effect or a fade. */
    boolean keepsChanging() {
        return colouredChanges >= FEWEST_CHANGES_OF_AN_EFFECT;
    }

    @Override
    public void exchange(State state) {
        state.ints("colours", colours);
        changed = state.int32("changed-colours", changed);
        colouredChanges = state.int32("colour-writes", colouredChanges);
    }
}
