package facet.hardware.keyboard;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.signal.Scheduler;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;
import java.util.List;

/** The joysticks' commands, and their reports in each of the five modes. */
final class Joysticks implements Stateful {
    static final int PORTS = 2;

    private static final int BOTH_HEADER = 0xFD;
    private static final int EVENT_HEADER = 0xFE;
    private static final long CYCLES_PER_HUNDREDTH = Scheduler.CYCLES_PER_SECOND / 100;

    private final Scheduler scheduler;
    private final Transmitter line;
    private final CursorAxis x = new CursorAxis(JoystickSwitch.LEFT, Key.LEFT, JoystickSwitch.RIGHT, Key.RIGHT);
    private final CursorAxis y = new CursorAxis(JoystickSwitch.UP, Key.UP, JoystickSwitch.DOWN, Key.DOWN);
    private final List<CursorAxis> axes = List.of(x, y);

    /** What the last event said of each stick. */
    private final int[] reported = new int[PORTS];

    /** The command that set the mode. */
    private Command mode = Command.SET_JOYSTICK_EVENT_REPORTING;

    private boolean enabled = true;
    private Switches switches = Switches.OPEN;
    private long cyclesPerSample;
    private long nextSample;

    /** The fire button's eight samples since {@link #samplingSince}; those yet to come are as it is now. */
    private int fireSamples;

    private long samplingSince;

    Joysticks(Scheduler scheduler, Transmitter line) {
        this.scheduler = scheduler;
        this.line = line;
    }

    void reset() {
        enter(Command.SET_JOYSTICK_EVENT_REPORTING);
    }

    /** The switches as the controller last scanned them. */
    Switches switches() {
        return switches;
    }

    /** Whether the controller reports nothing else. */
    boolean isMonitoring() {
        return isIn(Command.SET_JOYSTICK_MONITORING) || isIn(Command.SET_FIRE_BUTTON_MONITORING);
    }

    void execute(Command command, Parameters parameters) {
        switch (command) {
            case SET_JOYSTICK_EVENT_REPORTING, SET_JOYSTICK_INTERROGATION_MODE -> enter(command);
            case INTERROGATE_JOYSTICKS -> {
                if (!isMonitoring()) {
                    line.reply(BOTH_HEADER, switches.joystick(0), switches.joystick(1));
                }
            }
            case SET_JOYSTICK_MONITORING -> {
                enter(command);
                cyclesPerSample = Math.max(1, parameters.byteAt(0)) * CYCLES_PER_HUNDREDTH;
                nextSample = scheduler.now() + cyclesPerSample;
            }
            case SET_FIRE_BUTTON_MONITORING -> {
                enter(command);
                startFireSamples();
            }
            case SET_JOYSTICK_KEYCODE_MODE -> {
                enter(command);
                for (int i = 0; i < axes.size(); i++) {
                    axes.get(i).breakpoint = parameters.byteAt(i);
                    axes.get(i).earlyInterval = parameters.byteAt(2 + i);
                    axes.get(i).lateInterval = parameters.byteAt(4 + i);
                }
            }
            case DISABLE_JOYSTICKS -> enabled = false;
            default -> throw new IllegalArgumentException(command + " is not for the joysticks");
        }
    }

    /** Answers the inquiry about what this command sets, if there is one. */
    void reportStatus(Command command) {
        switch (command) {
            case SET_JOYSTICK_EVENT_REPORTING,
                    SET_JOYSTICK_INTERROGATION_MODE,
                    INTERROGATE_JOYSTICKS,
                    SET_JOYSTICK_KEYCODE_MODE -> reportMode();
            case DISABLE_JOYSTICKS -> line.replyStatus(enabled ? 0 : command.code());
            default -> {}
        }
    }

    /** Reports what has changed. The mouse may be using port 0, and with it both fire buttons. */
    void scan(Switches now, boolean hasPort0, boolean hasButtons) {
        Switches before = switches;
        switches = now;
        if (isIn(Command.SET_JOYSTICK_EVENT_REPORTING)) {
            for (int port = hasPort0 ? 0 : 1; port < PORTS; port++) {
                reportEvent(port, hasButtons ? now.joystick(port) : now.directions(port));
            }
        } else if (isIn(Command.SET_FIRE_BUTTON_MONITORING)) {
            long taken = (scheduler.now() - samplingSince) * Byte.SIZE / Transmitter.CYCLES_PER_BYTE;
            int toCome = 0xFF >> Math.min(taken, Byte.SIZE);
            fireSamples = now.isDown(MouseButton.RIGHT) ? fireSamples | toCome : fireSamples & ~toCome;
        } else if (isIn(Command.SET_JOYSTICK_KEYCODE_MODE)) {
            for (MouseButton button : MouseButton.values()) {
                if (hasButtons && now.isDown(button) != before.isDown(button)) {
                    line.sendKey(button.scancode(), now.isDown(button));
                }
            }
            for (CursorAxis axis : axes) {
                axis.setDirections(hasPort0 ? now.directions(0) : 0, scheduler.now());
            }
            sendKeystrokes();
        }
    }

    /** Sends what time alone has made due, and returns the cycle at which there will be more. */
    long useFreeLine() {
        if (isIn(Command.SET_FIRE_BUTTON_MONITORING)) {
            line.send(fireSamples);
            startFireSamples();
        } else if (isIn(Command.SET_JOYSTICK_MONITORING)) {
            sendSample();
            return nextSample;
        } else if (isIn(Command.SET_JOYSTICK_KEYCODE_MODE)) {
            sendKeystrokes();
            return Math.min(x.nextKeystroke(), y.nextKeystroke());
        }
        return Scheduler.NEVER;
    }

    private void enter(Command newMode) {
        mode = newMode;
        enabled = true;
        Arrays.fill(reported, 0);
        for (CursorAxis axis : axes) {
            axis.setDirections(0, scheduler.now());
        }
    }

    private boolean isIn(Command wanted) {
        return enabled && mode == wanted;
    }

    private void reportEvent(int port, int stick) {
        if (stick != reported[port]) {
            reported[port] = stick;
            line.send(EVENT_HEADER + port, stick);
        }
    }

    private void reportMode() {
        if (mode == Command.SET_JOYSTICK_KEYCODE_MODE) {
            line.replyStatus(
                    mode.code(),
                    x.breakpoint,
                    y.breakpoint,
                    x.earlyInterval,
                    y.earlyInterval,
                    x.lateInterval,
                    y.lateInterval);
        } else {
            line.replyStatus(mode.code());
        }
    }

    private void sendSample() {
        if (nextSample <= scheduler.now()) {
            line.send(switches.buttons(), switches.directions(0) << 4 | switches.directions(1));
            nextSample = scheduler.now() + cyclesPerSample;
        }
    }

    private void startFireSamples() {
        fireSamples = switches.isDown(MouseButton.RIGHT) ? 0xFF : 0;
        samplingSince = scheduler.now();
    }

    private void sendKeystrokes() {
        for (CursorAxis axis : axes) {
            if (axis.nextKeystroke() <= scheduler.now()) {
                line.sendKeystroke(axis.strike(scheduler.now()));
            }
        }
    }

    @Override
    public void exchange(State state) {
        state.part("x", x);
        state.part("y", y);
        state.ints("reported", reported);
        mode = state.choice("mode", mode);
        enabled = state.bool("enabled", enabled);
        switches = state.value("switches", switches);
        cyclesPerSample = state.int64("cycles-per-sample", cyclesPerSample);
        nextSample = state.int64("next-sample", nextSample);
        fireSamples = state.int32("fire-samples", fireSamples);
        samplingSince = state.int64("sampling-since", samplingSince);
    }
}
