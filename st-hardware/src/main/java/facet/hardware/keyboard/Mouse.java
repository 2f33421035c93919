package facet.hardware.keyboard;

import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.state.State;
import facet.state.Stateful;

/** The mouse's commands, and its reports in the relative, absolute and keycode modes. */
final class Mouse implements Stateful {
    private static final int ABSOLUTE_HEADER = 0xF7;

    private static final int REPORT_ON_PRESS = 0x01;
    private static final int REPORT_ON_RELEASE = 0x02;
    private static final int ACT_LIKE_KEYS = 0x04;

    private final Transmitter line;
    private final MouseAxis x = new MouseAxis();
    private final MouseAxis y = new MouseAxis();

    /** The command that set the mode. */
    private Command mode = Command.SET_RELATIVE_MOUSE;

    private boolean enabled;
    private boolean yOriginAtBottom;
    private int buttonAction;

    /** The presses and releases since the last absolute report, as its bits. */
    private int buttonEvents;

    Mouse(Transmitter line) {
        this.line = line;
        reset();
    }

    void reset() {
        x.reset();
        y.reset();
        enter(Command.SET_RELATIVE_MOUSE);
        yOriginAtBottom = false;
        buttonAction = 0;
    }

    boolean isEnabled() {
        return enabled;
    }

    void execute(Command command, Parameters parameters) {
        switch (command) {
            case SET_MOUSE_BUTTON_ACTION -> buttonAction = parameters.byteAt(0);
            case SET_RELATIVE_MOUSE -> enter(command);
            case SET_ABSOLUTE_MOUSE -> {
                enter(command);
                x.maximum = parameters.wordAt(0);
                y.maximum = parameters.wordAt(2);
                x.position = 0;
                y.position = 0;
            }
            case SET_MOUSE_KEYCODE_MODE -> {
                enter(command);
                x.ticksPerKey = parameters.byteAt(0);
                y.ticksPerKey = parameters.byteAt(1);
            }
            case SET_MOUSE_THRESHOLD -> {
                x.threshold = parameters.byteAt(0);
                y.threshold = parameters.byteAt(1);
            }
            case SET_MOUSE_SCALE -> {
                x.scale = parameters.byteAt(0);
                y.scale = parameters.byteAt(1);
            }
            case INTERROGATE_MOUSE_POSITION -> reportPosition();
            case LOAD_MOUSE_POSITION -> {
                x.position = parameters.wordAt(1);
                y.position = parameters.wordAt(3);
            }
            case SET_Y_ORIGIN_AT_BOTTOM -> yOriginAtBottom = true;
            case SET_Y_ORIGIN_AT_TOP -> yOriginAtBottom = false;
            case DISABLE_MOUSE -> enabled = false;
            default -> throw new IllegalArgumentException(command + " is not for the mouse");
        }
    }

    /** Answers the inquiry about what this command sets, if there is one. */
    void reportStatus(Command command) {
        switch (command) {
            case SET_MOUSE_BUTTON_ACTION -> line.replyStatus(command.code(), buttonAction);
            case SET_RELATIVE_MOUSE, SET_ABSOLUTE_MOUSE, SET_MOUSE_KEYCODE_MODE -> reportMode();
            case SET_MOUSE_THRESHOLD -> line.replyStatus(command.code(), x.threshold, y.threshold);
            case SET_MOUSE_SCALE -> line.replyStatus(command.code(), x.scale, y.scale);
            case SET_Y_ORIGIN_AT_BOTTOM, SET_Y_ORIGIN_AT_TOP ->
                line.replyStatus(
                        (yOriginAtBottom ? Command.SET_Y_ORIGIN_AT_BOTTOM : Command.SET_Y_ORIGIN_AT_TOP).code());
            case DISABLE_MOUSE -> line.replyStatus(enabled ? 0 : command.code());
            default -> {}
        }
    }

    /** Positive is right and towards the user. */
    void move(int dx, int dy, Switches switches) {
        boolean asKeys = mode == Command.SET_MOUSE_KEYCODE_MODE;
        x.ticks += dx;
        y.ticks += yOriginAtBottom && !asKeys ? -dy : dy;
        if (asKeys) {
            sendKeystrokes(x, Key.LEFT, Key.RIGHT);
            sendKeystrokes(y, Key.UP, Key.DOWN);
        } else if (mode == Command.SET_ABSOLUTE_MOUSE) {
            x.updatePosition();
            y.updatePosition();
        } else if (x.hasReachedThreshold() || y.hasReachedThreshold()) {
            reportMotion(switches);
        }
    }

    void buttonChanged(MouseButton button, Switches switches) {
        boolean down = switches.isDown(button);
        int event = down ? REPORT_ON_PRESS : REPORT_ON_RELEASE;
        buttonEvents |= button == MouseButton.LEFT ? event << 2 : event;
        if (mode == Command.SET_MOUSE_KEYCODE_MODE || (buttonAction & ACT_LIKE_KEYS) != 0) {
            line.sendKey(button.scancode(), down);
        } else if (mode == Command.SET_RELATIVE_MOUSE) {
            reportMotion(switches);
        } else if ((buttonAction & event) != 0) {
            reportPosition();
        }
    }

    private void enter(Command newMode) {
        mode = newMode;
        enabled = true;
        buttonEvents = 0;
        x.ticks = 0;
        y.ticks = 0;
    }

    private void reportMotion(Switches switches) {
        do {
            line.send(Ikbd.RELATIVE_MOUSE_HEADER | switches.buttons(), x.takeTicks(), y.takeTicks());
        } while (x.ticks != 0 || y.ticks != 0);
    }

    private void reportPosition() {
        line.reply(ABSOLUTE_HEADER, buttonEvents, x.position >> 8, x.position, y.position >> 8, y.position);
        buttonEvents = 0;
    }

    private void reportMode() {
        switch (mode) {
            case SET_ABSOLUTE_MOUSE ->
                line.replyStatus(mode.code(), x.maximum >> 8, x.maximum, y.maximum >> 8, y.maximum);
            case SET_MOUSE_KEYCODE_MODE -> line.replyStatus(mode.code(), x.ticksPerKey, y.ticksPerKey);
            default -> line.replyStatus(mode.code());
        }
    }

    private void sendKeystrokes(MouseAxis axis, Key back, Key forward) {
        int steps = axis.takeSteps(axis.ticksPerKey);
        for (int i = 0; i < Math.abs(steps); i++) {
            line.sendKeystroke(steps < 0 ? back : forward);
        }
    }

    @Override
    public void exchange(State state) {
        state.part("x", x);
        state.part("y", y);
        mode = state.choice("mode", mode);
        enabled = state.bool("enabled", enabled);
        yOriginAtBottom = state.bool("y-origin-at-bottom", yOriginAtBottom);
        buttonAction = state.int32("button-action", buttonAction);
        buttonEvents = state.int32("button-events", buttonEvents);
    }
}
