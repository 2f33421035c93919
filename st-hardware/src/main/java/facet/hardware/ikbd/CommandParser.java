package facet.hardware.ikbd;

import facet.state.State;
import facet.state.Stateful;
import org.jspecify.annotations.Nullable;

/** Finds the commands in the bytes from the computer, so that no parameter is ever taken for one. */
final class CommandParser implements Stateful {
    private static final int RESET_CONFIRMATION = 0x01;

    private int code;
    private int parametersLeft;
    private int dataLeft;

    void reset() {
        parametersLeft = 0;
        dataLeft = 0;
    }

    /** Returns the command that this byte completes, if any. */
    @Nullable
    Command accept(int value) {
        if (dataLeft > 0) {
            dataLeft--;
            return null;
        }
        boolean isParameter = parametersLeft > 0;
        if (!isParameter) {
            code = value;
        }
        Command command = Command.of(code);
        if (command == null) {
            return null;
        }
        parametersLeft = isParameter ? parametersLeft - 1 : command.parameters();
        if (parametersLeft > 0 || (command == Command.RESET && value != RESET_CONFIRMATION)) {
            return null;
        }
        if (command == Command.MEMORY_LOAD) {
            dataLeft = value;
        }
        return command;
    }

    @Override
    public void exchange(State state) {
        code = state.int32(code);
        parametersLeft = state.int32(parametersLeft);
        dataLeft = state.int32(dataLeft);
    }
}
