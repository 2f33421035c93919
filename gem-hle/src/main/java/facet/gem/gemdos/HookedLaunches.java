package facet.gem.gemdos;

import static facet.gem.gemdos.TrapCalls.longword;
import static facet.gem.gemdos.TrapCalls.word;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.rom.Label;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.GemdosFunction;
import facet.tos.call.PexecMode;
import facet.tos.program.Basepage;
import facet.tos.program.LoadedProgram;
import facet.tos.program.PathText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The system's own calls of Pexec, when a program has a hook in trap #1. */
public final class HookedLaunches implements Stateful {
    /** Hears what has come of them. */
    public interface Listener {
        /** Any program, whoever has started it. */
        void started();

        void refused(String path, int error);
    }

    private final Kernel kernel;
    private final TrapCalls calls;
    private final Loader loader;
    private @Nullable Listener listener;

    /** The path of the program that is about to start; "" if there is none. */
    private String awaited = "";

    HookedLaunches(Kernel kernel, TrapCalls calls, Loader loader) {
        this.kernel = kernel;
        this.calls = calls;
        this.loader = loader;
        kernel.catalogue().add("hooked-pexec", HookedPexec.class, () -> new HookedPexec("", 0));
    }

    public void listen(Listener shell) {
        listener = shell;
    }

    /** As part of {@link TrapCalls#either}. */
    LoadedProgram load(String path) {
        int[] noLine = calls.string("\0");
        return adopt(
                path, calls.call(GemdosFunction.PEXEC, word(PexecMode.LOAD), calls.string(path), noLine, longword(0)));
    }

    /** The hook may wait, so this is a task. */
    void run(String path, byte[] commandLine) {
        int stack = kernel.cpu().ssp();
        int line = calls.reserve(Basepage.COMMAND_LINE_BYTES);
        kernel.memory().writeBytes(line, Arrays.copyOf(commandLine, Basepage.COMMAND_LINE_BYTES));
        int[] pexec = TrapCalls.words(
                GemdosFunction.PEXEC, word(PexecMode.LOAD_AND_GO), calls.string(path), longword(line), longword(0));
        kernel.moveStack(kernel.cpu().ssp());
        kernel.start(new GuestCall(kernel, kernel.address(Label.CALL_GEMDOS), pexec), new HookedPexec(path, stack));
        awaited = path;
    }

    void noteStart(int basepage) {
        if (!awaited.isEmpty()) {
            adopt(awaited, basepage);
            awaited = "";
        }
        if (listener != null) {
            listener.started();
        }
    }

    /** An unpacker asks only for a basepage, and loads the program itself. */
    private LoadedProgram adopt(String path, int basepage) {
        LoadedProgram known = loader.programAt(basepage);
        return known != null && known.basepage() == basepage
                ? known
                : loader.add(PathText.nameOf(path), basepage, new Basepage(kernel.memory(), basepage).end());
    }

    @Override
    public void exchange(State state) {
        awaited = state.text("awaited", awaited);
    }

    /** Follows the call. */
    private final class HookedPexec implements Task {
        private String path;
        private int stack;

        HookedPexec(String path, int stack) {
            this.path = path;
            this.stack = stack;
        }

        @Override
        public boolean step() {
            kernel.moveStack(stack);
            int result = kernel.cpu().d(0);
            if (!awaited.isEmpty() && listener != null) {
                if (result < 0) {
                    listener.refused(path, result);
                } else {
                    listener.started();
                }
            }
            awaited = "";
            return true;
        }

        @Override
        public void exchange(State state) {
            path = state.text("path", path);
            stack = state.int32("stack", stack);
        }
    }
}
