package facet.automation.log;

import facet.state.State;
import java.util.List;

/** A line on its way into the log, with what it means for a round of polling. */
record Entry(CallLine line, Role role) {
    /** Stands in for an entry that is yet to be restored. */
    static final Entry BLANK = new Entry(new CallLine("?", Field.UNKNOWN, "vdi_0", List.of(), List.of()), Role.OTHER);

    /** How a call bears on polling. */
    enum Role {
        /** Draws or takes input, so no round holds it. */
        ACTS,
        /** Asks for input, or is the program's first call after it asked another part of the system. */
        POLLS,
        OTHER
    }

    Entry exchange(State state) {
        return new Entry(CallLine.parse(state.text(line.toString())).orElseThrow(), state.choice(role));
    }
}
