package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.state.Id;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.call.Role;
import java.util.List;

/** A line on its way into the log, with what it means for a round of polling. */
record Entry(CallLine line, Polling polling) implements StateValue<Entry> {
    /** Stands in for an entry that is yet to be restored. */
    static final Entry BLANK =
            new Entry(new CallLine("?", Field.UNKNOWN, "vdi_0", List.of(), List.of()), Polling.OTHER);

    /** How a call bears on polling. */
    enum Polling {
        /** Draws or takes input, so no round holds it. */
        @Id("acts")
        ACTS,
        /** Asks for input, or is the program's first call after it asked another part of the system. */
        @Id("polls")
        POLLS,
        @Id("other")
        OTHER;

        static Polling of(Role role) {
            return switch (role) {
                case STATUS, POLL, MINOR_POLL, PAUSE -> POLLS;
                case EFFECT, WAIT -> ACTS;
                case NEUTRAL, YIELD -> OTHER;
            };
        }
    }

    @Override
    public Entry exchange(State state) {
        return new Entry(
                CallLine.parse(state.text("line", line.toString())).orElseThrow(), state.choice("role", polling));
    }
}
