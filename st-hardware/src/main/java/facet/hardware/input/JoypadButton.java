package facet.hardware.input;

/** What can be pressed on a joypad in one of the STE's ports, such as a Jaguar's. */
public enum JoypadButton {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    FIRE_A,
    FIRE_B,
    FIRE_C,
    PAUSE,
    OPTION,
    KEY_0,
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    STAR,
    HASH
}
