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
    private int handler;
    private int handlerStack;

    Termination(Kernel kernel, int exitCode) {
        this.kernel = kernel;
        this.exitCode = exitCode;
    }

    /**
     * A handler may jump back into its program, and then has its turn at the next end too. One that crashes, or ends
     * the program itself, is not called again.
     */
    static void begin(Kernel kernel, int exitCode) {
        if (kernel.failCallAtOnce()) {
            return;
        }
        int stack = kernel.cpu().ssp();
        boolean supervisor = kernel.frame().isFromSupervisor();
        Termination earlier = kernel.unwindTo(Termination.class);
        if (earlier == null || !supervisor || !earlier.isStillInHandler(stack)) {
            // The handler runs on the parent's supervisor stack, since the program's may be what went wrong.
            kernel.unwindTo(Execution.class);
            kernel.start(new Termination(kernel, exitCode));
        }
    }

    private boolean isStillInHandler(int stack) {
        return stack < handlerStack && handler == kernel.memory().readLong(SystemVariables.ETV_TERM);
    }

    @Override
    public boolean step() {
        if (!handlerCalled) {
            handlerCalled = true;
            handler = kernel.memory().readLong(SystemVariables.ETV_TERM);
            handlerStack = kernel.cpu().ssp() - GuestCall.ARGUMENT_WORDS * Short.BYTES;
            kernel.start(new GuestCall(kernel, handler));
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
        handler = state.int32("handler", handler);
        handlerStack = state.int32("handler-stack", handlerStack);
    }
}
