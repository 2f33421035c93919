package facet.automation.live;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.input.JoypadButton;

/** The mouse, keyboard, joystick and joypads of a live machine. */
public interface GuestInput {
    /** Sends the pointer to that pixel of the ST's screen, or to the nearest. */
    void move(int x, int y);

    /** Rolls the mouse by that much. */
    void moveBy(int dx, int dy);

    void setButton(MouseButton button, boolean down);

    /** A repeated press is ignored: the guest repeats keys by itself. */
    void setKey(Key key, boolean down);

    /** Most games use port 1. Port 0 is also the mouse's. */
    void setJoystick(int port, JoystickSwitch which, boolean down);

    /** The joypad in port A or B. Only an STE has them; on another model this does nothing. */
    void setJoypad(char port, JoypadButton button, boolean down);
}
