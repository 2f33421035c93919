package facet.gem.console;

import facet.tos.memory.LineAVariables;

/** The bits of V_STAT_0, in order. */
enum Mode {
    BLINKING,
    /** The cursor's cell is inverted at this moment. */
    CURSOR_DRAWN,
    CURSOR_ENABLED,
    WRAPPING,
    REVERSED,
    POSITION_SAVED;

    boolean isOn(LineAVariables lineA) {
        return (lineA.unsignedByte(LineAVariables.V_STAT_0) >> ordinal() & 1) != 0;
    }

    void set(LineAVariables lineA, boolean on) {
        int others = lineA.unsignedByte(LineAVariables.V_STAT_0) & ~(1 << ordinal());
        lineA.setByte(LineAVariables.V_STAT_0, on ? others | 1 << ordinal() : others);
    }
}
