package facet.automation.live;

import static facet.automation.AtariSt.HOLD_FRAMES;

import facet.automation.script.Step;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Presses and releases each fire button for as long as the player holds it. It counts the guest's frames. */
final class Autofire {
    private static final class Button {
        private boolean held;
        /** A tap may be over before its frame comes. */
        private boolean owesPress;

        private boolean down;
        private long nextChange;
    }

    private final Map<Step.Change, Button> buttons = new LinkedHashMap<>();

    void set(Step.Change press, boolean held) {
        Button button = buttons.computeIfAbsent(press, first -> new Button());
        button.owesPress |= held && !button.held;
        button.held = held;
    }

    /** The next step, if one is due once {@code frame} frames have run. */
    @Nullable
    Step take(long frame) {
        for (Map.Entry<Step.Change, Button> entry : buttons.entrySet()) {
            Button button = entry.getValue();
            if (frame >= button.nextChange && (button.down || button.held || button.owesPress)) {
                button.down = !button.down;
                button.owesPress &= !button.down;
                button.nextChange = frame + HOLD_FRAMES;
                return button.down ? entry.getKey() : entry.getKey().opposite();
            }
        }
        return null;
    }

    void forgetFrames() {
        buttons.values().forEach(button -> button.nextChange = 0);
    }

    void clear() {
        buttons.clear();
    }
}
