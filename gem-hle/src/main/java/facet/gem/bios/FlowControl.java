package facet.gem.bios;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;

/** The serial port's two ways to make a sender pause: XON/XOFF, and RTS/CTS. */
final class FlowControl implements Stateful {
    /** Bits of Rsconf's mode. */
    private static final int BY_CHARACTERS = 1;

    private static final int BY_LINES = 2;

    private static final int XON = 0x11;
    private static final int XOFF = 0x13;

    /** Both lines are active low. */
    private static final int PORT_A_RTS = 0x08;

    private static final int GPIP_CTS = 0x04;

    private final Memory memory;
    private final PsgDriver psg;
    private int mode;
    private boolean paused;
    private boolean senderPaused;

    /** The character that goes before any other; 0 if there is none. */
    private int signal;

    FlowControl(Memory memory, PsgDriver psg) {
        this.memory = memory;
        this.psg = psg;
    }

    /** Any other value changes nothing. */
    void setMode(int newMode) {
        if (newMode >= 0 && newMode <= (BY_CHARACTERS | BY_LINES) && newMode != mode) {
            pauseSender(false);
            mode = newMode;
            paused = false;
        }
    }

    /** Whether a character that has arrived was the far end's signal, and so is no data. */
    boolean obeys(int character) {
        boolean obeys = (mode & BY_CHARACTERS) != 0 && (character == XON || character == XOFF);
        paused = obeys ? character == XOFF : paused;
        return obeys;
    }

    boolean maySend() {
        return !paused && ((mode & BY_LINES) == 0 || (memory.readByte(IoAddress.MFP_GPIP) & GPIP_CTS) == 0);
    }

    void pauseSender(boolean pause) {
        if (pause != senderPaused && (mode & BY_CHARACTERS) != 0) {
            signal = pause ? XOFF : XON;
        }
        if (pause != senderPaused && (mode & BY_LINES) != 0) {
            psg.changePortA(~PORT_A_RTS, pause ? PORT_A_RTS : 0);
        }
        senderPaused = pause;
    }

    boolean hasSignal() {
        return signal != 0;
    }

    int takeSignal() {
        int taken = signal;
        signal = 0;
        return taken;
    }

    @Override
    public void exchange(State state) {
        mode = state.int32("mode", mode);
        paused = state.bool("paused", paused);
        senderPaused = state.bool("sender-paused", senderPaused);
        signal = state.int32("signal", signal);
    }
}
