package facet.automation;

import facet.hardware.ikbd.MouseButton;

/** The ways to click. */
public enum Click {
    SINGLE(MouseButton.LEFT, 1),
    DOUBLE(MouseButton.LEFT, 2),
    RIGHT(MouseButton.RIGHT, 1);

    private final MouseButton button;
    private final int count;

    Click(MouseButton button, int count) {
        this.button = button;
        this.count = count;
    }

    public MouseButton button() {
        return button;
    }

    public int count() {
        return count;
    }
}
