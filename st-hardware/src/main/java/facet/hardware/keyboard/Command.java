package facet.hardware.keyboard;

import facet.state.Id;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The commands of the Intelligent Keyboard Protocol, with the number of bytes that follow each. */
enum Command {
    @Id("set-mouse-button-action")
    SET_MOUSE_BUTTON_ACTION(0x07, 1),
    @Id("set-relative-mouse")
    SET_RELATIVE_MOUSE(0x08, 0),
    @Id("set-absolute-mouse")
    SET_ABSOLUTE_MOUSE(0x09, 4),
    @Id("set-mouse-keycode-mode")
    SET_MOUSE_KEYCODE_MODE(0x0A, 2),
    @Id("set-mouse-threshold")
    SET_MOUSE_THRESHOLD(0x0B, 2),
    @Id("set-mouse-scale")
    SET_MOUSE_SCALE(0x0C, 2),
    @Id("interrogate-mouse-position")
    INTERROGATE_MOUSE_POSITION(0x0D, 0),
    @Id("load-mouse-position")
    LOAD_MOUSE_POSITION(0x0E, 5),
    @Id("set-y-origin-at-bottom")
    SET_Y_ORIGIN_AT_BOTTOM(0x0F, 0),
    @Id("set-y-origin-at-top")
    SET_Y_ORIGIN_AT_TOP(0x10, 0),
    @Id("resume")
    RESUME(0x11, 0),
    @Id("disable-mouse")
    DISABLE_MOUSE(0x12, 0),
    @Id("pause-output")
    PAUSE_OUTPUT(0x13, 0),
    @Id("set-joystick-event-reporting")
    SET_JOYSTICK_EVENT_REPORTING(0x14, 0),
    @Id("set-joystick-interrogation-mode")
    SET_JOYSTICK_INTERROGATION_MODE(0x15, 0),
    @Id("interrogate-joysticks")
    INTERROGATE_JOYSTICKS(0x16, 0),
    @Id("set-joystick-monitoring")
    SET_JOYSTICK_MONITORING(0x17, 1),
    @Id("set-fire-button-monitoring")
    SET_FIRE_BUTTON_MONITORING(0x18, 0),
    @Id("set-joystick-keycode-mode")
    SET_JOYSTICK_KEYCODE_MODE(0x19, 6),
    @Id("disable-joysticks")
    DISABLE_JOYSTICKS(0x1A, 0),
    @Id("set-clock")
    SET_CLOCK(0x1B, 6),
    @Id("interrogate-clock")
    INTERROGATE_CLOCK(0x1C, 0),
    /** The last of its three bytes counts the data that follows. */
    @Id("memory-load")
    MEMORY_LOAD(0x20, 3),
    @Id("memory-read")
    MEMORY_READ(0x21, 2),
    @Id("controller-execute")
    CONTROLLER_EXECUTE(0x22, 2),
    @Id("reset")
    RESET(0x80, 1),
    /** Any of the codes that ask for a setting: that of the command that sets it, plus $80. */
    @Id("status-inquiry")
    STATUS_INQUIRY(0x87, 0);

    private static final int INQUIRY_BIT = 0x80;
    private static final Command[] ALL = values();

    private final int code;
    private final int parameters;

    Command(int code, int parameters) {
        this.code = code;
        this.parameters = parameters;
    }

    /** Null for the codes that the controller ignores. */
    static @Nullable Command of(int code) {
        return switch (code) {
            case 0x87, 0x88, 0x89, 0x8A, 0x8B, 0x8C, 0x8F, 0x90, 0x92, 0x94, 0x95, 0x96, 0x99, 0x9A -> STATUS_INQUIRY;
            default -> find(code);
        };
    }

    /** The command whose setting a status inquiry asks for. */
    static Command inquiredBy(int code) {
        return Objects.requireNonNull(find(code - INQUIRY_BIT));
    }

    private static @Nullable Command find(int code) {
        for (Command command : ALL) {
            if (command.code == code) {
                return command;
            }
        }
        return null;
    }

    boolean isForMouse() {
        return (code >= SET_MOUSE_BUTTON_ACTION.code && code <= SET_Y_ORIGIN_AT_TOP.code) || this == DISABLE_MOUSE;
    }

    boolean isForJoysticks() {
        return code >= SET_JOYSTICK_EVENT_REPORTING.code && code <= DISABLE_JOYSTICKS.code;
    }

    boolean setsMouseMode() {
        return code >= SET_RELATIVE_MOUSE.code && code <= SET_MOUSE_KEYCODE_MODE.code;
    }

    boolean setsJoystickMode() {
        return isForJoysticks() && this != INTERROGATE_JOYSTICKS && this != DISABLE_JOYSTICKS;
    }

    int code() {
        return code;
    }

    int parameters() {
        return parameters;
    }
}
