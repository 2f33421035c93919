package facet.automation.live;

import static facet.automation.AtariSt.HOLD_FRAMES;

import facet.automation.keyboard.Chord;
import facet.automation.script.Step;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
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

    private final Deque<Step> waiting = new ArrayDeque<>();
    private final Set<MouseButton> buttonsDown = EnumSet.noneOf(MouseButton.class);
    private final Set<Key> keysDown = EnumSet.noneOf(Key.class);

    /** The first frame in which a button or key may change in that way. */
    private final Map<Step, Long> earliestChange = new HashMap<>();

    private long earliestMove;
    private long earliestPress;

    synchronized void move(int x, int y) {
        if (waiting.peekLast() instanceof Step.Move) {
            waiting.removeLast();
        }
        waiting.add(new Step.Move(x, y));
    }

    synchronized void setButton(MouseButton button, boolean down) {
        if (down ? buttonsDown.add(button) : buttonsDown.remove(button)) {
            waiting.add(new Step.ButtonChange(button, down));
        }
    }

    synchronized void setKey(Key key, boolean down) {
        if (down ? keysDown.add(key) : keysDown.remove(key)) {
            waiting.add(new Step.KeyChange(new Chord(List.of(key)), down));
        }
    }

    /** The next step, if one is due once {@code frame} frames have run. */
    synchronized @Nullable Step take(long frame) {
        Step step = waiting.peek();
        return step != null && frame >= earliest(step) ? waiting.remove() : null;
    }

    /** Notes that a step ended once {@code frame} frames had run. */
    synchronized void ran(Step step, long frame) {
        if (step instanceof Step.Move) {
            earliestPress = frame + AIM_FRAMES;
        } else if (step instanceof Step.ButtonChange change) {
            earliestChange.put(new Step.ButtonChange(change.button(), !change.down()), frame + HOLD_FRAMES);
            earliestMove = frame + (change.down() ? HOLD_FRAMES : 1);
        } else if (step instanceof Step.KeyChange change && change.down()) {
            earliestChange.put(new Step.KeyChange(change.chord(), false), frame + HOLD_FRAMES);
        }
    }

    private long earliest(Step step) {
        if (step instanceof Step.Move) {
            return earliestMove;
        }
        boolean isPress = step instanceof Step.ButtonChange change && change.down();
        return Math.max(earliestChange.getOrDefault(step, 0L), isPress ? earliestPress : 0);
    }
}
