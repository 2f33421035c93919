package facet.gem.aes.wind;

import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Message;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.window.Gadget;
import facet.tos.window.Metrics;
import facet.tos.window.Slider;
import java.util.List;

/** The wind_ calls for the desktop, which is Java and so has no parameter block. Its windows have every gadget. */
public final class WindowControl {
    /** This leaves room for all the gadgets. */
    private static final int SMALLEST_IN_BOXES = 7;

    private static final int ALL_GADGETS = (1 << Gadget.values().length) - 1;

    private final Metrics metrics;
    private final WindowStack stack;
    private final WindowManager manager;
    private final Applications applications;

    public WindowControl(Metrics metrics, WindowStack stack, WindowManager manager, Applications applications) {
        this.metrics = metrics;
        this.stack = stack;
        this.manager = manager;
        this.applications = applications;
    }

    /** The nearest bounds that leave room for the gadgets and lie wholly on the desktop. */
    public Rect fit(Rect bounds) {
        Rect desktop = metrics.desktop();
        int width = Math.min(Math.max(bounds.width(), SMALLEST_IN_BOXES * metrics.boxWidth()), desktop.width());
        int height = Math.min(Math.max(bounds.height(), SMALLEST_IN_BOXES * metrics.boxHeight()), desktop.height());
        return new Rect(
                Math.min(bounds.x(), desktop.right() - width),
                Math.min(Math.max(bounds.y(), desktop.y()), desktop.bottom() - height),
                width,
                height);
    }

    /** Takes the addresses of its two strings. Returns its handle, or 0 if none is left. */
    public int open(Rect bounds, int name, int info) {
        Window window = stack.create(Applications.MAIN, ALL_GADGETS, metrics.desktop());
        if (window == null) {
            return Window.DESKTOP;
        }
        window.name = name;
        window.info = info;
        manager.open(window, bounds);
        return window.handle;
    }

    public void delete(int handle) {
        manager.delete(stack.get(handle));
    }

    public void raise(int handle) {
        manager.raise(stack.get(handle));
    }

    public void setBounds(int handle, Rect bounds) {
        manager.setBounds(stack.get(handle), bounds);
    }

    /** In thousandths, with x for the horizontal slider. They show at the next {@link #redraw}. */
    public void setSliders(int handle, Point positions, Point sizes) {
        stack.get(handle).horizontal = new Slider(positions.x(), sizes.x());
        stack.get(handle).vertical = new Slider(positions.y(), sizes.y());
    }

    /** Draws the frame, and sends WM_REDRAW for the rest. */
    public void redraw(int handle) {
        Window window = stack.get(handle);
        manager.drawFrame(window, window.bounds);
        applications.send(window.owner, Message.WM_REDRAW, Message.arguments(handle, stack.workArea(window)));
    }

    public int top() {
        return stack.top().handle;
    }

    public int at(Point place) {
        return stack.at(place).handle;
    }

    /** How many windows lie above it. */
    public int depth(int handle) {
        return stack.open().indexOf(stack.get(handle));
    }

    public Rect previousBounds(int handle) {
        return stack.get(handle).previous;
    }

    public Rect workArea(int handle) {
        return stack.workArea(stack.get(handle));
    }

    /** Of the work area. */
    public List<Rect> visibleParts(int handle, Rect area) {
        return stack.visibleParts(stack.get(handle), area.intersect(workArea(handle)));
    }
}
