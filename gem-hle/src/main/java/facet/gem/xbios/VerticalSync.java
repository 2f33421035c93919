package facet.gem.xbios;

import facet.gem.kernel.Task;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.tos.memory.SystemVariables;

/** Vsync: waits for the next vertical blank interrupt. */
final class VerticalSync implements Task {
    private final Memory memory;
    private int frame;

    VerticalSync(Memory memory) {
        this.memory = memory;
        frame = memory.readLong(SystemVariables.FRCLOCK);
    }

    @Override
    public boolean isReady() {
        return memory.readLong(SystemVariables.FRCLOCK) != frame;
    }

    @Override
    public boolean step() {
        return true;
    }

    @Override
    public void exchange(State state) {
        frame = state.int32("frame", frame);
    }
}
