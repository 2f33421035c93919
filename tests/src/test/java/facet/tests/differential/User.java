package facet.tests.differential;

import facet.automation.keyboard.Chord;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import java.util.List;

/** Works a probe's mouse and keyboard. Each action lets a few frames pass. */
public final class User {
    private static final int HOLD_FRAMES = 4;

    private final ProbedMachine machine;

    User(ProbedMachine machine) {
        this.machine = machine;
    }

    public User move(int x, int y) {
        Point from = machine.system.pointer();
        machine.board.ikbd().moveMouse(x - from.x(), y - from.y());
        return waitFrames(HOLD_FRAMES);
    }

    public User button(MouseButton button, boolean down) {
        machine.board.ikbd().setButton(button, down);
        return waitFrames(HOLD_FRAMES);
    }

    public User stick(int port, JoystickSwitch which, boolean down) {
        machine.board.ikbd().setJoystick(port, which, down);
        return waitFrames(HOLD_FRAMES);
    }

    /** A single one: it waits for the double-click time to pass. */
    public User click(int x, int y) {
        return move(x, y)
                .button(MouseButton.LEFT, true)
                .button(MouseButton.LEFT, false)
                .waitFrames(30);
    }

    /** Such as {@code "Return"} or {@code "Ctrl+C"}. */
    public User key(String keys) {
        return strike(Chord.parse(keys).keys());
    }

    public User type(String text) {
        Chord.typing(text).forEach(chord -> strike(chord.keys()));
        return this;
    }

    public User waitFrames(int count) {
        for (int i = 0; i < count; i++) {
            machine.board.runFrame();
        }
        return this;
    }

    private User strike(List<Key> keys) {
        keys.forEach(key -> machine.board.ikbd().setKey(key.scancode(), true));
        waitFrames(HOLD_FRAMES);
        keys.forEach(key -> machine.board.ikbd().setKey(key.scancode(), false));
        return waitFrames(HOLD_FRAMES);
    }
}
