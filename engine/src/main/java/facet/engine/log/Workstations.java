package facet.engine.log;

import facet.automation.log.Field;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.program.LoadedProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Numbers each program's open workstations from 1, since handles depend on what else the system has open. */
final class Workstations implements Stateful {
    /** The screen's own workstation, which graf_handle gives to every program. */
    private static final int PHYSICAL_HANDLE = 1;

    /** One open workstation. Bit n of {@code sampled} is set while input device n is in sample mode. */
    private static final class Open implements Stateful {
        private int handle;
        private int owner;
        private int number;
        private int sampled;

        @Override
        public void exchange(State state) {
            handle = state.int32("handle", handle);
            owner = state.int32("owner", owner);
            number = state.int32("number", number);
            sampled = state.int32("sampled", sampled);
        }
    }

    private final Open physical = new Open();
    private final List<Open> others = new ArrayList<>();

    /** The value of {@code ws=}. */
    String label(LoadedProgram program, int handle) {
        return find(program, handle).map(open -> Integer.toString(open.number)).orElse(Field.UNKNOWN);
    }

    /** Takes note of the handle that an attempt to open one has returned: 0 if it failed. */
    void opened(LoadedProgram program, int handle) {
        if (handle <= PHYSICAL_HANDLE) {
            return;
        }
        // The system gives out a handle again if it has closed it itself, as for a program that has ended.
        closed(handle);
        BitSet taken = new BitSet();
        others.stream().filter(open -> open.owner == program.serial()).forEach(open -> taken.set(open.number));
        Open open = new Open();
        open.handle = handle;
        open.owner = program.serial();
        open.number = taken.nextClearBit(1);
        others.add(open);
    }

    void closed(int handle) {
        others.removeIf(open -> open.handle == handle);
    }

    boolean isSampled(LoadedProgram program, int handle, int device) {
        return find(program, handle)
                .filter(open -> (open.sampled & 1 << device) != 0)
                .isPresent();
    }

    void setSampled(LoadedProgram program, int handle, int device, boolean sampled) {
        find(program, handle)
                .ifPresent(open -> open.sampled = sampled ? open.sampled | 1 << device : open.sampled & ~(1 << device));
    }

    @Override
    public void exchange(State state) {
        state.part("physical", physical);
        state.parts("others", others, Open::new);
    }

    private Optional<Open> find(LoadedProgram program, int handle) {
        if (handle == PHYSICAL_HANDLE) {
            return Optional.of(physical);
        }
        for (Open open : others) {
            if (open.handle == handle && open.owner == program.serial()) {
                return Optional.of(open);
            }
        }
        return Optional.empty();
    }
}
