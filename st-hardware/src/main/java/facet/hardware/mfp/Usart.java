package facet.hardware.mfp;

import facet.state.State;
import facet.state.Stateful;
import java.util.function.IntConsumer;

/** The serial port's registers, with nothing plugged in: no byte arrives, and one that is sent is gone at once. */
final class Usart implements Stateful {
    private static final int UCR_BITS = 0xFE;
    private static final int RSR_CONTROL_BITS = 0x03;
    private static final int TSR_CONTROL_BITS = 0x2F;
    private static final int TRANSMITTER_ENABLE = 0x01;
    private static final int BUFFER_EMPTY = 0x80;

    private final InterruptController interrupts;

    private IntConsumer line = unplugged -> {};
    private int syncCharacter;
    private int control;
    private int receiverControl;
    private int transmitterControl;

    Usart(InterruptController interrupts) {
        this.interrupts = interrupts;
    }

    void connect(IntConsumer sink) {
        line = sink;
    }

    void reset() {
        syncCharacter = 0;
        control = 0;
        receiverControl = 0;
        transmitterControl &= ~TRANSMITTER_ENABLE;
    }

    int read(Register register) {
        return switch (register) {
            case SCR -> syncCharacter;
            case UCR -> control;
            case RSR -> receiverControl;
            case TSR -> transmitterControl | BUFFER_EMPTY;
            default -> 0;
        };
    }

    void write(Register register, int value) {
        switch (register) {
            case SCR -> syncCharacter = value;
            case UCR -> control = value & UCR_BITS;
            case RSR -> receiverControl = value & RSR_CONTROL_BITS;
            case TSR -> transmitterControl = value & TSR_CONTROL_BITS;
            default -> transmit(value);
        }
    }

    private void transmit(int value) {
        if ((transmitterControl & TRANSMITTER_ENABLE) != 0) {
            line.accept(value);
            interrupts.raise(Channel.TRANSMIT_BUFFER_EMPTY);
        }
    }

    @Override
    public void exchange(State state) {
        syncCharacter = state.int32(syncCharacter);
        control = state.int32(control);
        receiverControl = state.int32(receiverControl);
        transmitterControl = state.int32(transmitterControl);
    }
}
