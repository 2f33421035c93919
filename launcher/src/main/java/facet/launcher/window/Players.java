package facet.launcher.window;

import facet.automation.live.GuestInput;
import facet.automation.live.LiveStatus;
import facet.automation.live.PlayMode;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.input.JoypadButton;
import facet.hardware.model.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives the cursor keys and the game pads to two players, and each player a port. */
final class Players {
    private final GuestInput guest;
    private final List<HostJoystick> sticks;
    private final PadKeysAndMouse extras;

    /** A pad becomes a player's when it is first used, so that one which lies about takes no port. */
    private final Map<Integer, Integer> playerOfPad = new HashMap<>();

    private Set<PlayMode> modes = Set.of();
    private boolean joypads;

    Players(GuestInput guest) {
        this.guest = guest;
        extras = new PadKeysAndMouse(guest);
        sticks = List.of(
                new HostJoystick((button, down) -> set(0, button, down)),
                new HostJoystick((button, down) -> set(1, button, down)));
    }

    /** What is held is let go first, in the port where it was pressed. */
    void follow(LiveStatus status) {
        boolean wantsJoypads = status.modes().contains(PlayMode.JOYPADS)
                && status.machine().model().filter(Model::isEnhanced).isPresent();
        if (!modes.equals(status.modes()) || joypads != wantsJoypads) {
            releaseAll();
            modes = status.modes();
            joypads = wantsJoypads;
        }
    }

    /** Whether a pad's Start button is the guest's. */
    boolean hasJoypads() {
        return joypads;
    }

    /** Returns whether the key is a joystick's. */
    boolean key(int keycode, boolean down) {
        return modes.contains(PlayMode.KEYS_AS_JOYSTICK)
                && sticks.get(modes.contains(PlayMode.KEYS_FOR_SECOND_PLAYER) ? 1 : 0)
                        .key(keycode, down);
    }

    void button(int pad, int button, boolean down) {
        if (!extras.button(pad, button, down, joypads) && (down || playerOfPad.containsKey(pad))) {
            stickOf(pad).button(pad, button, down, joypads);
        }
    }

    void axis(int pad, int axis, int value) {
        extras.axis(pad, axis, value);
        if (HostJoystick.isPushed(axis, value) || playerOfPad.containsKey(pad)) {
            stickOf(pad).axis(pad, axis, value);
        }
    }

    /** To be called after each frame. */
    void frameShown() {
        extras.roll();
    }

    void unplug(int pad) {
        sticks.forEach(stick -> stick.unplug(pad));
        extras.unplug(pad);
        playerOfPad.remove(pad);
    }

    void releaseAll() {
        sticks.forEach(HostJoystick::releaseAll);
        extras.releaseAll();
    }

    private HostJoystick stickOf(int pad) {
        if (!playerOfPad.containsKey(pad)) {
            playerOfPad.put(pad, playerOfPad.containsValue(0) ? 1 : 0);
        }
        return sticks.get(playerOfPad.getOrDefault(pad, 0));
    }

    private void set(int player, JoypadButton button, boolean down) {
        boolean usualPort = (player == 0) != modes.contains(PlayMode.PORTS_SWAPPED);
        if (joypads) {
            guest.setJoypad(usualPort ? 'A' : 'B', button, down);
        } else {
            guest.setJoystick(usualPort ? 1 : 0, switchOf(button), down);
        }
    }

    private static JoystickSwitch switchOf(JoypadButton button) {
        return switch (button) {
            case UP -> JoystickSwitch.UP;
            case DOWN -> JoystickSwitch.DOWN;
            case LEFT -> JoystickSwitch.LEFT;
            case RIGHT -> JoystickSwitch.RIGHT;
            default -> JoystickSwitch.FIRE;
        };
    }
}
