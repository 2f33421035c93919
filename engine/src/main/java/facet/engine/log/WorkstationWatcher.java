package facet.engine.log;

import facet.engine.trap.PassiveMemory;
import facet.engine.trap.SystemCall;
import facet.engine.trap.TrapListener;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.VdiFunction;

/** Follows the open workstations where nothing is logged, so that a log can start at any snapshot. */
public final class WorkstationWatcher implements TrapListener, Stateful {
    private final VdiLines lines;

    public WorkstationWatcher(Memory memory) {
        lines = new VdiLines(new PassiveMemory(memory));
    }

    /** Tells a log that has heard nothing yet. */
    public void inform(Log log) {
        State.restore(log.vdiLines(), State.save(lines));
    }

    @Override
    public void called(SystemCall call) {
        if (call.is(VdiFunction.V_CLSVWK) || call.is(VdiFunction.V_CLSWK) || call.is(VdiFunction.VSIN_MODE)) {
            lines.begin(call);
        }
    }

    @Override
    public void returned(SystemCall call) {
        if (call.is(VdiFunction.V_OPNVWK) || call.is(VdiFunction.V_OPNWK)) {
            lines.finish(call, Entry.BLANK);
        }
    }

    @Override
    public void exchange(State state) {
        lines.exchange(state);
    }
}
