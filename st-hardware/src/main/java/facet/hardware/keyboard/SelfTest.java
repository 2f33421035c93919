package facet.hardware.keyboard;

import facet.hardware.signal.Scheduler;
import facet.state.State;
import facet.state.Stateful;
import java.util.EnumSet;
import java.util.Set;

/** The time after a reset in which the controller is deaf to some commands. The protocol omits this; Hatari has it. */
final class SelfTest implements Stateful {
    static final long CYCLES = Scheduler.CYCLES_PER_SECOND / 16;

    private final Set<Command> received = EnumSet.noneOf(Command.class);
    private long end;

    void start(long now) {
        end = now + CYCLES;
        received.clear();
    }

    void end(long now) {
        end = now;
    }

    boolean isRunning(long now) {
        return now < end;
    }

    /** Notes a command, and tells whether it is one of a pair that leaves both mouse and joystick on: games use it. */
    boolean leavesBothOn(Command command) {
        received.add(command);
        boolean mouseOff = received.contains(Command.DISABLE_MOUSE);
        return switch (command) {
            case DISABLE_MOUSE, DISABLE_JOYSTICKS -> mouseOff && received.contains(Command.DISABLE_JOYSTICKS);
            case SET_JOYSTICK_EVENT_REPORTING -> mouseOff || received.contains(Command.SET_RELATIVE_MOUSE);
            default -> false;
        };
    }

    @Override
    public void exchange(State state) {
        state.choices("received", received, Command.RESET);
        end = state.int64("end", end);
    }
}
