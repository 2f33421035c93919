package facet.m68k;

import facet.state.State;
import facet.state.Stateful;

/** The 68000's interface; nothing executes yet. */
@SuppressWarnings("DoNotCallSuggester") // The bodies are still to come.
public final class Cpu implements Stateful {
    public Cpu(Bus bus, Clock clock) {}

    public void reset() {
        throw new UnsupportedOperationException();
    }

    public void run() {
        throw new UnsupportedOperationException();
    }

    public void step() {
        throw new UnsupportedOperationException();
    }

    public void setInterruptLevel(int level) {}

    public boolean isStopped() {
        throw new UnsupportedOperationException();
    }

    public boolean isHalted() {
        throw new UnsupportedOperationException();
    }

    public int d(int n) {
        throw new UnsupportedOperationException();
    }

    public int a(int n) {
        throw new UnsupportedOperationException();
    }

    public int usp() {
        throw new UnsupportedOperationException();
    }

    public int ssp() {
        throw new UnsupportedOperationException();
    }

    public int sr() {
        throw new UnsupportedOperationException();
    }

    public int pc() {
        throw new UnsupportedOperationException();
    }

    public void setD(int n, int value) {}

    public void setA(int n, int value) {}

    public void setUsp(int value) {}

    public void setSsp(int value) {}

    public void setSr(int value) {}

    public void jump(int address) {
        throw new UnsupportedOperationException();
    }

    public void raiseBusError(BusError error) {
        throw new UnsupportedOperationException();
    }

    public void setEscapeHandler(EscapeHandler handler) {}

    public void setObserver(ExceptionObserver observer) {}

    @Override
    public void exchange(State state) {
        throw new UnsupportedOperationException();
    }
}
