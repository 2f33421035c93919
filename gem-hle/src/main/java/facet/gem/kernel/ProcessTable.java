package facet.gem.kernel;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Layout;
import facet.m68k.Cpu;
import facet.state.State;
import facet.state.Stateful;
import java.util.List;

/** The eight processes, and which of them has the CPU. */
final class ProcessTable implements Stateful {
    private static final int SMALL_STACK_BYTES = 0x800;

    private final Cpu cpu;
    private final Meter meter;
    private final TaskCatalogue catalogue = new TaskCatalogue();
    private final GemProcess[] processes = new GemProcess[Kernel.PROCESSES];
    private GemProcess current;

    ProcessTable(Cpu cpu, Meter meter, Layout layout) {
        this.cpu = cpu;
        this.meter = meter;
        for (int id = 0; id < processes.length; id++) {
            // Applications nest, so process 0 has all the room that the others leave.
            int stackTop =
                    id == 0 ? layout.address(SystemRam.END) : layout.address(SystemRam.STACKS) + id * SMALL_STACK_BYTES;
            processes[id] = new GemProcess(id, stackTop, catalogue);
        }
        current = processes[0];
    }

    TaskCatalogue catalogue() {
        return catalogue;
    }

    GemProcess current() {
        return current;
    }

    GemProcess get(int id) {
        return processes[id];
    }

    /**
     * Passes the CPU to the next ready process in turn, the current one last; false if none is ready. As in GEM, the
     * accessory that was loaded last runs first, which decides the order of the Desk menu and of chained vectors.
     */
    boolean schedule() {
        for (int distance = 1; distance <= processes.length; distance++) {
            GemProcess next = processes[Math.floorMod(current.id - distance, processes.length)];
            if (next.isReady()) {
                switchTo(next);
                return true;
            }
        }
        return false;
    }

    private void switchTo(GemProcess next) {
        if (next != current) {
            current.registers.takeFrom(cpu);
            next.registers.giveTo(cpu);
            current = next;
            meter.charge(Cost.PROCESS_SWITCH);
        }
    }

    @Override
    public void exchange(State state) {
        state.each("processes", List.of(processes));
        current = processes[state.int32("current", current.id)];
    }
}
