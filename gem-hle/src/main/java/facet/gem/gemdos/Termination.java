package facet.gem.gemdos;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.memory.SystemVariables;

/** Ends the program that is running, once the etv_term handler has had its turn. */
final class Termination implements Task {
    private final Kernel kernel;
    private int exitCode;
    private boolean handlerCalled;

    Termination(Kernel kernel, int exitCode) {
        this.kernel = kernel;
        this.exitCode = exitCode;
    }

    @Override
    public boolean step() {
        if (!handlerCalled) {
            handlerCalled = true;
            kernel.start(new GuestCall(kernel, kernel.memory().readLong(SystemVariables.ETV_TERM)));
            return false;
        }
        Execution execution = kernel.unwindTo(Execution.class);
        if (execution != null) {
            execution.setExitCode(exitCode);
        }
        return true;
    }

    @Override
    public void exchange(State state) {
        exitCode = state.int32("exit-code", exitCode);
        handlerCalled = state.bool("handler-called", handlerCalled);
    }
}
