package facet.gem.aes.wind;

import static facet.math.Limits.clamp;

import facet.tos.window.Slider;

/** How many rows or columns there are, and how many of them are in sight. */
public record ScrollRange(int total, int visible) {
    /** The nearest first one that leaves no room unused. */
    public int limit(int first) {
        return clamp(first, 0, hidden());
    }

    public int sliderSize() {
        return hidden() == 0 ? Slider.FULL : Slider.FULL * visible / total;
    }

    public int sliderPosition(int first) {
        return hidden() == 0 ? 0 : Slider.FULL * first / hidden();
    }

    public int firstAt(int sliderPosition) {
        return (sliderPosition * hidden() + Slider.FULL / 2) / Slider.FULL;
    }

    private int hidden() {
        return Math.max(total - visible, 0);
    }
}
