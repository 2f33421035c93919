package facet.launcher.window;

import static facet.hardware.ikbd.MouseButton.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.live.GuestInput;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.input.JoypadButton;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.Switches;
import facet.launcher.overlay.Switches.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The picture is twice the size of high resolution, 100 pixels from the window's left edge. */
class HostMouseTest implements HostPointer, GuestInput {
    private final List<String> events = new ArrayList<>();
    private final Switches switches = new Switches();
    private final HostMouse mouse = new HostMouse(this, this, switches);
    private Point position = new Point(100, 0);
    private boolean endless;

    @Test
    void aPointerThatRestsAtTheEdgeIsFoundAndAPressBesideThePictureIsNoClick() {
        mouse.locate();
        mouse.button(LEFT, true, new Point(99, 50));
        mouse.button(LEFT, true, new Point(121, 50));

        assertThat(events).containsExactly("move 0 0", "move 10 25", "press");
    }

    @Test
    void theHostsPointerFollowsTheGuestsOnlyFromOnThePicture() {
        mouse.follow(new Point(10, 25));
        position = new Point(50, 50);
        mouse.follow(new Point(11, 25));

        assertThat(events).containsExactly("warp 121 51");
    }

    @Test
    void aClickInAGameCapturesAndFractionsOfAPixelAddUp() {
        endless = true;
        mouse.observe(Resolution.HIGH, false);
        mouse.button(LEFT, true, new Point(500, 500));
        mouse.moved(position, 1, -4);
        mouse.moved(position, 1, 0);
        mouse.button(LEFT, true, new Point(0, 0));

        assertThat(events).containsExactly("capture", "by 0 -2", "by 1 0", "press");
    }

    @Test
    void withoutEndlessMotionTheWayBackToTheMiddleDoesNotCount() {
        switches.set(Mode.MOUSE_CAPTURED, true);
        mouse.applyCapture();
        for (int x : new int[] {900, 1000, 740, 750}) {
            mouse.moved(new Point(x, 400), 0, 0);
        }

        assertThat(events).containsExactly("capture", "by 50 0", "warp 740 400", "by 5 0");
    }

    @Test
    void theEndOfAGameFreesTheMouseUnlessTheUserCapturedIt() {
        mouse.observe(Resolution.HIGH, false);
        mouse.button(LEFT, true, new Point(500, 500));
        mouse.observe(Resolution.HIGH, true);
        switches.set(Mode.MOUSE_CAPTURED, true);
        mouse.observe(Resolution.HIGH, true);
        mouse.observe(Resolution.HIGH, true);

        assertThat(events).containsExactly("capture", "free", "move 0 0", "capture");
    }

    @Override
    public Viewport viewport() {
        return new Viewport(new Rect(100, 0, 1280, 800), Viewport.SHAPE);
    }

    @Override
    public Optional<Point> position() {
        return Optional.of(position);
    }

    @Override
    public void warp(Point to) {
        events.add("warp " + to.x() + " " + to.y());
    }

    @Override
    public void setVisible(boolean visible) {}

    @Override
    public boolean capture() {
        events.add("capture");
        return endless;
    }

    @Override
    public void release() {
        events.add("free");
    }

    @Override
    public void move(int x, int y) {
        events.add("move " + x + " " + y);
    }

    @Override
    public void moveBy(int dx, int dy) {
        events.add("by " + dx + " " + dy);
    }

    @Override
    public void setButton(MouseButton button, boolean down) {
        events.add(down ? "press" : "release");
    }

    @Override
    public void setKey(Key key, boolean down) {}

    @Override
    public void setJoypad(char port, JoypadButton button, boolean down) {}

    @Override
    public void setJoystick(int port, JoystickSwitch which, boolean down) {}
}
