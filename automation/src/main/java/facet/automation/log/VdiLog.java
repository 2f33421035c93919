package facet.automation.log;

import facet.automation.log.Entry.Role;
import facet.automation.trap.PassiveMemory;
import facet.automation.trap.SystemCall;
import facet.automation.trap.TrapListener;
import facet.gem.aes.AesFunction;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.hardware.memory.Memory;
import facet.state.State;
import facet.state.Stateful;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes the VDI calls of loaded programs as they happen, in the order in which they were made. A listener may not
 * throw, so the first failure to write ends the log and is thrown by {@link #flush} and {@link #close}.
 */
public final class VdiLog implements TrapListener, Stateful, Flushable, Closeable {
    /** How many later calls wait behind one that has not returned, before it is written without its outputs. */
    private static final int MAX_WAITING = 64;

    private record Waiting(SystemCall call, Entry entry, boolean returned) {
        Waiting exchange(State state) {
            return new Waiting(call.exchange(state), entry.exchange(state), state.bool(returned));
        }
    }

    private final Writer out;
    private final VdiLines lines;
    private final PollingRounds rounds = new PollingRounds(line -> write(line.toString()));

    /** The oldest call that has not returned, and those after it. */
    private final List<Waiting> waiting = new ArrayList<>();

    /** The serial numbers of the programs that have polled for input outside the VDI since their last call to it. */
    private final Set<Integer> havePolled = new TreeSet<>();

    private @Nullable IOException failure;
    private boolean closed;

    /** Writes the header at once. The log owns {@code out}, which should encode as UTF-8. */
    public VdiLog(Memory memory, Writer out) {
        this.out = out;
        lines = new VdiLines(new PassiveMemory(memory));
        write(CallLine.HEADER + CallLine.VERSION);
    }

    @Override
    public void called(SystemCall call) {
        if (call.kind() == SystemCall.Kind.VDI) {
            Entry entry = lines.begin(call);
            boolean startsRound = havePolled.remove(call.program().serial()) && entry.role() == Role.OTHER;
            waiting.add(new Waiting(call, startsRound ? new Entry(entry.line(), Role.POLLS) : entry, false));
            passOn(MAX_WAITING);
        } else if (pollsOutsideVdi(call)) {
            havePolled.add(call.program().serial());
        }
    }

    @Override
    public void returned(SystemCall call) {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            Waiting begun = waiting.get(i);
            if (!begun.returned() && begun.call().equals(call)) {
                waiting.set(i, new Waiting(call, lines.finish(call, begun.entry()), true));
                passOn(MAX_WAITING);
                return;
            }
        }
    }

    /** Writes out the lines that are final. Those after the last drawing may still be held back. */
    @Override
    public void flush() throws IOException {
        throwFailure();
        out.flush();
    }

    /** Writes the rest, calls that have not returned too, and closes the writer. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        passOn(0);
        rounds.release();
        closed = true;
        try {
            out.close();
        } catch (IOException e) {
            failure = failure == null ? e : failure;
        }
        throwFailure();
    }

    /** A restored log goes on with the lines that the saved one had not yet written. */
    @Override
    public void exchange(State state) {
        lines.exchange(state);
        rounds.exchange(state);
        state.values(waiting, new Waiting(SystemCall.BLANK, Entry.BLANK, false), each -> each.exchange(state));
        state.values(havePolled, 0, state::int32);
    }

    private static boolean pollsOutsideVdi(SystemCall call) {
        int opcode = call.opcode();
        return switch (call.kind()) {
            case AES -> opcode == AesFunction.EVNT_MULTI.opcode() || opcode == AesFunction.GRAF_MKSTATE.opcode();
            case GEMDOS -> opcode == GemdosFunction.CCONIS.opcode() || opcode == GemdosFunction.CRAWIO.opcode();
            case BIOS -> opcode == BiosFunction.BCONSTAT.opcode() || opcode == BiosFunction.KBSHIFT.opcode();
            case VDI, XBIOS -> false;
        };
    }

    private void passOn(int mostLeftWaiting) {
        while (!waiting.isEmpty() && (waiting.get(0).returned() || waiting.size() > mostLeftWaiting)) {
            rounds.add(waiting.remove(0).entry());
        }
    }

    private void write(String line) {
        if (failure != null || closed) {
            return;
        }
        try {
            out.write(line + "\n");
        } catch (IOException e) {
            failure = e;
        }
    }

    private void throwFailure() throws IOException {
        if (failure != null) {
            throw new IOException(failure.getMessage(), failure);
        }
    }
}
