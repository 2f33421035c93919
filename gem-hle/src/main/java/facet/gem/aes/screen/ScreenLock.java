package facet.gem.aes.screen;

import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;

/**
 * wind_update's semaphore. It passes from process to process in the order of asking, so one that takes it in every
 * round of a polling loop cannot keep the menus from dropping.
 */
public final class ScreenLock implements Stateful {
    public static final int NOBODY = -1;

    private final Kernel kernel;

    /** The holder, then those who wait. */
    private final List<Integer> queue = new ArrayList<>();

    private int depth;
    private int mouseDepth;

    public ScreenLock(Kernel kernel) {
        this.kernel = kernel;
        kernel.catalogue().add("acquisition", Acquisition.class, () -> new Acquisition(NOBODY, false));
    }

    /** Whether the current process could take it without waiting. */
    public boolean isAvailable() {
        return queue.isEmpty() || holder() == kernel.currentProcess();
    }

    /** The process that has taken the mouse and the keyboard as well, or {@link #NOBODY}. */
    public int mouseCaptor() {
        return mouseDepth > 0 ? holder() : NOBODY;
    }

    /** The current process holds it before its present task goes on. Holds nest. */
    public void acquire(boolean withMouse) {
        Integer process = kernel.currentProcess();
        if (!queue.contains(process)) {
            queue.add(process);
        }
        kernel.start(new Acquisition(process, withMouse));
    }

    /** Does nothing unless the current process holds it. */
    public void release(boolean withMouse) {
        if (holder() != kernel.currentProcess() || (withMouse && mouseDepth == 0)) {
            return;
        }
        mouseDepth -= withMouse ? 1 : 0;
        if (--depth <= 0) {
            releaseAll();
        }
    }

    /** Gives up every hold of the current process, and its place in the queue. */
    public void releaseAll() {
        Integer process = kernel.currentProcess();
        if (holder() == process) {
            depth = 0;
            mouseDepth = 0;
        }
        queue.remove(process);
    }

    /** {@link #NOBODY} if it is free. */
    public int holder() {
        return queue.isEmpty() ? NOBODY : queue.get(0);
    }

    @Override
    public void exchange(State state) {
        state.numbers("queue", queue);
        depth = state.int32("depth", depth);
        mouseDepth = state.int32("mouse-depth", mouseDepth);
    }

    private final class Acquisition implements Task {
        private int process;
        private boolean withMouse;

        Acquisition(int process, boolean withMouse) {
            this.process = process;
            this.withMouse = withMouse;
        }

        @Override
        public boolean isReady() {
            return holder() == process;
        }

        @Override
        public boolean yields() {
            return !isReady();
        }

        @Override
        public boolean step() {
            depth++;
            mouseDepth += withMouse ? 1 : 0;
            return true;
        }

        @Override
        public void exchange(State state) {
            process = state.int32("process", process);
            withMouse = state.bool("with-mouse", withMouse);
        }
    }
}
