package facet.hardware.keyboard;

import facet.state.State;
import facet.state.Stateful;
import org.jspecify.annotations.Nullable;

/** Finds the commands in the bytes from the computer, so that no parameter is ever taken for one. */
final class CommandParser implements Parameters, Stateful {
    private static final int RESET_CONFIRMATION = 0x01;

    /** Where MEMORY LOAD has the count of the data that follows. */
    static final int LOAD_COUNT = 2;

    /** The code and its parameters; MEMORY LOAD has the most. */
    private final byte[] bytes = new byte[1 + LOAD_COUNT + 1 + 0xFF];

    private int received;

    void reset() {
        received = 0;
    }

    /** Returns the command that this byte completes, if any. */
    @Nullable
    Command accept(int value) {
        bytes[received++] = (byte) value;
        Command command = Command.of(code());
        if (command != null && received <= length(command)) {
            return null;
        }
        received = 0;
        return command == Command.RESET && value != RESET_CONFIRMATION ? null : command;
    }

    private int length(Command command) {
        boolean hasCount = command == Command.MEMORY_LOAD && received > command.parameters();
        return command.parameters() + (hasCount ? byteAt(LOAD_COUNT) : 0);
    }

    int code() {
        return Byte.toUnsignedInt(bytes[0]);
    }

    @Override
    public int byteAt(int index) {
        return Byte.toUnsignedInt(bytes[1 + index]);
    }

    @Override
    public void exchange(State state) {
        state.bytes("bytes", bytes);
        received = state.int32("received", received);
    }
}
