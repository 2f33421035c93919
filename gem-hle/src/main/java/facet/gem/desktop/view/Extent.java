package facet.gem.desktop.view;

import static facet.gem.geometry.Limits.clamp;
/** How many rows or columns there are, and how many of them fit the window. */
record Extent(int total, int visible) {
    private static final int SLIDER_RANGE = 1000;

    /** The nearest first one that leaves no room unused. */
    int limit(int first) {
        return clamp(first, 0, hidden());
    }

    int sliderSize() {
        return hidden() == 0 ? SLIDER_RANGE : SLIDER_RANGE * visible / total;
    }

    int sliderPosition(int first) {
        return hidden() == 0 ? 0 : SLIDER_RANGE * first / hidden();
    }

    int firstAt(int sliderPosition) {
        return (sliderPosition * hidden() + SLIDER_RANGE / 2) / SLIDER_RANGE;
    }

    private int hidden() {
        return Math.max(total - visible, 0);
    }
}
