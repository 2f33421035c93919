package facet.launcher.window;

import facet.automation.live.GuestInput;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.Switches;
import facet.launcher.overlay.Switches.Mode;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the system's pointer under the host's. A game that has its own gets relative motion instead, and a click then
 * captures the mouse. While a button is held, the host reports positions beyond the window too.
 */
final class HostMouse {
    private final HostPointer host;
    private final GuestInput guest;
    private final Switches switches;
    private Resolution resolution = Resolution.HIGH;
    private boolean follows = true;
    private boolean captured;
    private boolean capturedForGame;
    private boolean endless;
    private @Nullable Point last;
    private @Nullable Point awaitedWarp;

    /** The fractions of an ST pixel that are yet to be sent. */
    private double restX;

    private double restY;

    HostMouse(HostPointer host, GuestInput guest, Switches switches) {
        this.host = host;
        this.guest = guest;
        this.switches = switches;
    }

    /** Takes the guest's state after a frame. */
    void observe(Resolution current, boolean pointerFollows) {
        boolean changed = resolution != current || (pointerFollows && !follows);
        resolution = current;
        follows = pointerFollows;
        if (follows && capturedForGame) {
            switches.set(Mode.MOUSE_CAPTURED, false);
        }
        applyCapture();
        if (changed) {
            locate();
        }
    }

    /** Captures or frees the mouse, as its switch says. */
    void applyCapture() {
        if (captured == switches.isOn(Mode.MOUSE_CAPTURED)) {
            return;
        }
        captured = !captured;
        last = null;
        awaitedWarp = null;
        if (captured) {
            host.setVisible(false);
            endless = host.capture();
        } else {
            capturedForGame = false;
            host.release();
            host.setVisible(true);
        }
    }

    /** For when the picture has changed under a pointer that has not moved. */
    void locate() {
        last = null;
        if (follows && !captured) {
            host.position().ifPresent(this::aim);
        }
    }

    /** The guest has moved its pointer by itself, and the host's goes along. */
    void follow(Point pixel) {
        Viewport viewport = host.viewport();
        if (!captured && host.position().filter(viewport.picture()::contains).isPresent()) {
            host.warp(viewport.toHost(pixel, resolution));
        }
    }

    /** {@code dx} and {@code dy} count only while motion is endless. */
    void moved(Point to, float dx, float dy) {
        Point from = last;
        last = to;
        if (captured && endless) {
            roll(dx, dy);
        } else if (follows && !captured) {
            aim(to);
        } else if (to.equals(awaitedWarp)) {
            awaitedWarp = null;
        } else {
            if (from != null) {
                roll(to.x() - from.x(), to.y() - from.y());
            }
            if (captured) {
                keepFromEdge(to);
            } else {
                host.setVisible(true);
            }
        }
    }

    /** A press beside the picture is no click, and neither is the one, also on the border, that captures the mouse. */
    void button(MouseButton button, boolean down, Point at) {
        if (!down || captured) {
            guest.setButton(button, down);
        } else if ((follows ? host.viewport().picture() : host.viewport().area()).contains(at)) {
            if (follows) {
                // The guest may have moved its pointer itself.
                aim(at);
                guest.setButton(button, true);
            } else {
                switches.set(Mode.MOUSE_CAPTURED, true);
                applyCapture();
                capturedForGame = true;
            }
        }
    }

    void releaseAll() {
        for (MouseButton button : MouseButton.values()) {
            guest.setButton(button, false);
        }
        switches.set(Mode.MOUSE_CAPTURED, false);
        applyCapture();
        host.setVisible(true);
    }

    private void aim(Point at) {
        Viewport viewport = host.viewport();
        Point pixel = viewport.toGuest(at, resolution);
        guest.move(pixel.x(), pixel.y());
        host.setVisible(!viewport.picture().contains(at));
    }

    private void roll(double hostDx, double hostDy) {
        Rect picture = host.viewport().picture();
        restX += hostDx * resolution.width() / picture.width();
        restY += hostDy * resolution.height() / picture.height();
        int dx = (int) restX;
        int dy = (int) restY;
        restX -= dx;
        restY -= dy;
        if (dx != 0 || dy != 0) {
            guest.moveBy(dx, dy);
        }
    }

    private void keepFromEdge(Point at) {
        Rect picture = host.viewport().picture();
        Point middle = new Point(picture.x() + picture.width() / 2, picture.y() + picture.height() / 2);
        boolean strayed = Math.max(Math.abs(at.x() - middle.x()), Math.abs(at.y() - middle.y())) > picture.height() / 4;
        if (strayed) {
            awaitedWarp = middle;
            host.warp(middle);
        }
    }
}
