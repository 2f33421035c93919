package facet.gem.aes.event;

import facet.state.State;
import facet.state.StateValue;

/** What evnt_button waits for: the buttons in {@code mask} reaching {@code wanted}, up to {@code clicks} times. */
public record ButtonCondition(int clicks, int mask, int wanted) implements StateValue<ButtonCondition> {
    /** Added to the count of clicks, this waits for any state but the one given. */
    private static final int NEGATED = 0x100;

    boolean isMetBy(int buttons) {
        return ((buttons ^ wanted) & mask & 0xFF) == 0 != ((clicks & NEGATED) != 0);
    }

    /** Whether it takes a button that is down, as opposed to waiting for a release. */
    boolean needsPress() {
        return !isMetBy(0);
    }

    int maxClicks() {
        return Math.max(clicks & 0xFF, 1);
    }

    @Override
    public ButtonCondition exchange(State state) {
        return new ButtonCondition(
                state.int32("clicks", clicks), state.int32("mask", mask), state.int32("wanted", wanted));
    }
}
