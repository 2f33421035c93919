package facet.hardware.keyboard;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.MouseButton;
import facet.state.State;
import facet.state.StateValue;

/** Which of the mouse's and the joysticks' switches are closed. Each button shares its wire with a fire button. */
record Switches(int mouse, int stick0, int stick1) implements StateValue<Switches> {
    static final Switches OPEN = new Switches(0, 0, 0);

    Switches with(MouseButton button, boolean down) {
        return new Switches(set(mouse, button.headerBit(), down), stick0, stick1);
    }

    Switches with(int port, JoystickSwitch which, boolean down) {
        return port == 0
                ? new Switches(mouse, set(stick0, which.bit(), down), stick1)
                : new Switches(mouse, stick0, set(stick1, which.bit(), down));
    }

    private static int set(int bits, int bit, boolean down) {
        return down ? bits | bit : bits & ~bit;
    }

    boolean isDown(MouseButton button) {
        int stick = button == MouseButton.LEFT ? stick0 : stick1;
        return (mouse & button.headerBit()) != 0 || (stick & JoystickSwitch.FIRE.bit()) != 0;
    }

    /** Both buttons, as the low bits of a relative mouse packet or a joystick sample. */
    int buttons() {
        int bits = 0;
        for (MouseButton button : MouseButton.values()) {
            bits = set(bits, button.headerBit(), isDown(button));
        }
        return bits;
    }

    int directions(int port) {
        return set(port == 0 ? stick0 : stick1, JoystickSwitch.FIRE.bit(), false);
    }

    /** Directions and fire button, as in a joystick report. */
    int joystick(int port) {
        boolean fire = isDown(port == 0 ? MouseButton.LEFT : MouseButton.RIGHT);
        return set(directions(port), JoystickSwitch.FIRE.bit(), fire);
    }

    @Override
    public Switches exchange(State state) {
        return new Switches(state.int32("mouse", mouse), state.int32("stick0", stick0), state.int32("stick1", stick1));
    }
}
