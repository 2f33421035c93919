package facet.hardware.mfp;

import facet.state.State;
import facet.state.Stateful;

/** The enable, pending, mask and in-service bits of the sixteen channels, and the vector register. */
final class InterruptController implements Stateful {
    /** Which half of a register pair is meant. */
    enum Bank {
        A(8),
        B(0);

        private final int shift;

        Bank(int shift) {
            this.shift = shift;
        }

        private int of(int pair) {
            return pair >> shift & 0xFF;
        }

        private int replace(int pair, int value) {
            return (pair & ~(0xFF << shift)) | value << shift;
        }
    }

    private static final int VECTOR_BASE = 0xF0;
    private static final int SOFTWARE_END_OF_INTERRUPT = 0x08;

    private int enabled;
    private int pending;
    private int inService;
    private int unmasked;
    private int vectorRegister;

    void reset() {
        enabled = 0;
        pending = 0;
        inService = 0;
        unmasked = 0;
        vectorRegister = 0;
    }

    void raise(Channel channel) {
        pending |= channel.bit() & enabled;
    }

    boolean isRequesting() {
        return outranksService(pending & unmasked);
    }

    /** Whether raising this channel could assert IRQ. If not, only reading a register can tell that it happened. */
    boolean awaits(Channel channel) {
        return outranksService(channel.bit() & enabled & unmasked & ~pending);
    }

    private boolean outranksService(int channels) {
        return Integer.highestOneBit(channels) > Integer.highestOneBit(inService);
    }

    /** Returns the vector of the highest channel that is requesting; there must be one. */
    int acknowledge() {
        int bit = Integer.highestOneBit(pending & unmasked);
        pending &= ~bit;
        if (endsInSoftware()) {
            inService |= bit;
        }
        return (vectorRegister & VECTOR_BASE) | Integer.numberOfTrailingZeros(bit);
    }

    private boolean endsInSoftware() {
        return (vectorRegister & SOFTWARE_END_OF_INTERRUPT) != 0;
    }

    int enabled(Bank bank) {
        return bank.of(enabled);
    }

    void writeEnabled(Bank bank, int value) {
        enabled = bank.replace(enabled, value);
        pending &= enabled;
    }

    int pending(Bank bank) {
        return bank.of(pending);
    }

    /** Zeros clear; ones change nothing. */
    void writePending(Bank bank, int value) {
        pending &= bank.replace(pending, value);
    }

    int inService(Bank bank) {
        return bank.of(inService);
    }

    /** Zeros clear; ones change nothing. */
    void writeInService(Bank bank, int value) {
        inService &= bank.replace(inService, value);
    }

    int mask(Bank bank) {
        return bank.of(unmasked);
    }

    void writeMask(Bank bank, int value) {
        unmasked = bank.replace(unmasked, value);
    }

    int vectorRegister() {
        return vectorRegister;
    }

    void writeVectorRegister(int value) {
        vectorRegister = value & (VECTOR_BASE | SOFTWARE_END_OF_INTERRUPT);
        if (!endsInSoftware()) {
            inService = 0;
        }
    }

    @Override
    public void exchange(State state) {
        enabled = state.int32("enabled", enabled);
        pending = state.int32("pending", pending);
        inService = state.int32("in-service", inService);
        unmasked = state.int32("unmasked", unmasked);
        vectorRegister = state.int32("vector-register", vectorRegister);
    }
}
