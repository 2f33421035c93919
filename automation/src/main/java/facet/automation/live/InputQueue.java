package facet.automation.live;

import static facet.automation.AtariSt.HOLD_FRAMES;

import facet.automation.keyboard.Chord;
import facet.automation.script.DeviceSteps;
import facet.automation.script.JoypadSteps;
import facet.automation.script.Step;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.input.JoypadButton;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The host's input, waiting for its frame. A touchpad's tap or a remote desktop can move, press and release in less
 * than a frame, which no ST program would notice; so steps keep their order but are held apart as a hand's would be.
 */
final class InputQueue {
    /** Time for a program to see where the pointer is before it is told of a press there. */
    private static final int AIM_FRAMES = 2;

    /** Each step of typing ends by settling, and cannot be broken off. */
    private static final int TYPED_AT_ONCE = 20;

    private static final int JOYSTICK_PORT = 1;
    private static final Step.MoveBy STILL = new Step.MoveBy(0, 0);

    private final Deque<Step> waiting = new ArrayDeque<>();
    private final Set<MouseButton> buttonsDown = EnumSet.noneOf(MouseButton.class);
    private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
    private final Set<JoystickSwitch> switchesDown = EnumSet.noneOf(JoystickSwitch.class);
    private final Set<Step> padPresses = new HashSet<>();
    private String untyped = "";

    /** The first frame in which a button or key may change in that way. */
    private final Map<Step, Long> earliestChange = new HashMap<>();

    private Step.@Nullable Move aim;
    private long earliestMove;
    private long earliestPress;

    synchronized void move(int x, int y) {
        if (waiting.peekLast() instanceof Step.Move) {
            waiting.removeLast();
        }
        aim = new Step.Move(x, y);
        waiting.add(aim);
    }

    /** Sends the pointer where it was last sent, if it has been. */
    synchronized void aimAgain() {
        if (aim != null) {
            move(aim.x(), aim.y());
        }
    }

    synchronized void moveBy(int dx, int dy) {
        Step.MoveBy before = waiting.peekLast() instanceof Step.MoveBy ? (Step.MoveBy) waiting.removeLast() : STILL;
        waiting.add(new Step.MoveBy(limited((long) before.dx() + dx), limited((long) before.dy() + dy)));
    }

    synchronized void setJoystick(JoystickSwitch which, boolean down) {
        if (down ? switchesDown.add(which) : switchesDown.remove(which)) {
            waiting.add(new DeviceSteps.StickChange(JOYSTICK_PORT, Set.of(which), down));
        }
    }

    synchronized void setJoypad(char port, JoypadButton button, boolean down) {
        JoypadSteps.PadChange press = new JoypadSteps.PadChange(port, Set.of(button), true);
        if (down ? padPresses.add(press) : padPresses.remove(press)) {
            waiting.add(down ? press : press.opposite());
        }
    }

    /** Types the text whenever no other input waits, until it ends or a key is pressed. It must have ST keys. */
    synchronized void type(String text) {
        untyped += text;
    }

    synchronized boolean isTyping() {
        return !untyped.isEmpty();
    }

    /** The rest of a paste was meant for the program and the disk that were there. */
    synchronized void stopTyping() {
        untyped = "";
    }

    /** Whether a key, button or switch is waiting to change. */
    synchronized boolean hasChanges() {
        return waiting.stream().anyMatch(Step.Change.class::isInstance);
    }

    /** For a machine that has gone to another moment, and holds nothing down. */
    synchronized void clear() {
        waiting.clear();
        buttonsDown.clear();
        keysDown.clear();
        switchesDown.clear();
        padPresses.clear();
        untyped = "";
        forgetFrames();
    }

    /** For a machine that counts its frames from elsewhere. */
    synchronized void forgetFrames() {
        earliestChange.clear();
        earliestMove = 0;
        earliestPress = 0;
    }

    synchronized void setButton(MouseButton button, boolean down) {
        if (down ? buttonsDown.add(button) : buttonsDown.remove(button)) {
            waiting.add(new Step.ButtonChange(button, down));
        }
    }

    synchronized void setKey(Key key, boolean down) {
        if (down ? keysDown.add(key) : keysDown.remove(key)) {
            untyped = down ? "" : untyped;
            waiting.add(new Step.KeyChange(new Chord(List.of(key)), down));
        }
    }

    /** The next step, if one is due once {@code frame} frames have run. */
    synchronized @Nullable Step take(long frame) {
        Step step = waiting.peek();
        if (step == null && !untyped.isEmpty()) {
            String next = untyped.substring(0, Math.min(untyped.length(), TYPED_AT_ONCE));
            untyped = untyped.substring(next.length());
            return new Step.Type(next);
        }
        return step != null && frame >= earliest(step) ? waiting.remove() : null;
    }

    /** Notes that a step ended once {@code frame} frames had run. */
    synchronized void ran(Step step, long frame) {
        if (step instanceof Step.Move) {
            earliestPress = frame + AIM_FRAMES;
        } else if (step instanceof Step.ButtonChange change) {
            earliestChange.put(new Step.ButtonChange(change.button(), !change.down()), frame + HOLD_FRAMES);
            earliestMove = frame + (change.down() ? HOLD_FRAMES : 1);
        } else if (step instanceof Step.Change change && change.down()) {
            earliestChange.put(change.opposite(), frame + HOLD_FRAMES);
        }
    }

    private static int limited(long distance) {
        return (int) Math.max(-Step.MoveBy.FARTHEST, Math.min(distance, Step.MoveBy.FARTHEST));
    }

    private long earliest(Step step) {
        if (step instanceof Step.Move) {
            return earliestMove;
        }
        boolean isPress = step instanceof Step.ButtonChange change && change.down();
        return Math.max(earliestChange.getOrDefault(step, 0L), isPress ? earliestPress : 0);
    }
}
