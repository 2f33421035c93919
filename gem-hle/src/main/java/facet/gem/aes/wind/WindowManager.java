package facet.gem.aes.wind;

import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Message;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.screen.Screen;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.object.GemObject;
import facet.tos.raster.WritingMode;
import java.util.List;

/**
 * Changes windows and mends the screen: it draws the desktop and the frames, and asks the owners for the rest.
 * Programs can tell which redraws they are sent, so those are the ones that GEM sends, not the fewest possible.
 */
public final class WindowManager implements Stateful {
    private static final int GREEN = 3;

    private final Memory memory;
    private final WindowStack stack;
    private final Screen screen;
    private final ObjectPainter objects;
    private final Applications applications;
    private final FramePainter frames;

    /** WF_NEWDESK: the object that is drawn as the desktop; tree 0 is the plain background. */
    private int backgroundTree;

    private int backgroundObject;

    public WindowManager(
            Memory memory, WindowStack stack, Screen screen, ObjectPainter objects, Applications applications) {
        this.memory = memory;
        this.stack = stack;
        this.screen = screen;
        this.objects = objects;
        this.applications = applications;
        frames = new FramePainter(memory, screen);
    }

    /** The open windows, from the top one down. */
    public List<WindowView> views() {
        return stack.open().stream()
                .filter(window -> window.handle != Window.DESKTOP)
                .map(window -> new WindowView(titleOf(window), window.bounds, stack.workArea(window), window.kind))
                .toList();
    }

    public void setBackground(int tree, int object) {
        backgroundTree = tree;
        backgroundObject = object;
    }

    /** Draws the background wherever it shows in {@code area}. */
    public void drawDesktop(Rect area) {
        for (Rect part : stack.visibleParts(stack.desktop(), area)) {
            drawBackground(part);
        }
    }

    /** Has all of {@code damage} drawn again. */
    public void repair(Rect damage) {
        repairFrom(0, damage);
    }

    /** Closes and deletes the windows of a process that has ended. */
    public void deleteAll(int process) {
        for (Window window : stack.all()) {
            if (window.owner == process) {
                delete(window);
            }
        }
    }

    /** Forgets every window, and leaves the screen as it is. */
    public void reset() {
        for (Window window : stack.all()) {
            stack.close(window);
            window.exists = false;
        }
        setBackground(0, 0);
    }

    void open(Window window, Rect bounds) {
        Window formerTop = stack.top();
        window.bounds = bounds;
        window.previous = bounds;
        stack.raise(window);
        drawFrame(formerTop, formerTop.extent());
        redraw(window, window.extent());
    }

    void close(Window window) {
        boolean wasTop = stack.isTop(window);
        stack.close(window);
        boolean newTop = wasTop && stack.top().handle != Window.DESKTOP;
        Rect vacated = window.extent();
        window.previous = window.bounds;
        window.bounds = Rect.EMPTY;
        repair(newTop ? vacated.union(stack.top().extent()) : vacated);
    }

    void delete(Window window) {
        if (stack.isOpen(window)) {
            close(window);
        }
        window.exists = false;
    }

    void raise(Window window) {
        Window formerTop = stack.top();
        stack.giveKeyboardToTop();
        if (stack.isTop(window)) {
            return;
        }
        boolean wasCovered = !stack.visibleParts(window, window.extent())
                .equals(List.of(window.extent().intersect(screen.metrics().desktop())));
        stack.raise(window);
        drawFrame(formerTop, formerTop.extent());
        if (wasCovered) {
            redraw(window, window.extent());
        } else {
            drawFrame(window, window.extent());
        }
    }

    void setBounds(Window window, Rect bounds) {
        Rect old = window.extent();
        window.previous = window.bounds;
        window.bounds = bounds;
        Rect now = window.extent();
        stack.giveKeyboardToTop();
        if (!stack.isOpen(window) || now.equals(old)) {
            return;
        }
        // GEM allows for the shadow twice here.
        Rect vacated = old.extend(Window.SHADOW);
        int below = stack.open().indexOf(window) + 1;
        if (now.origin().equals(old.origin()) && old.contains(now)) {
            drawFrame(window, now);
            repairFrom(below, vacated);
        } else if (stack.isTop(window) && canCopy(old, now)) {
            copy(window, old, now);
            repairFrom(below, vacated);
        } else if (old.isEmpty() || now.contains(old)) {
            stack.open().subList(0, below).forEach(affected -> redraw(affected, now));
        } else {
            repair(old.union(now));
        }
    }

    /** Draws the visible parts of a window's frame that lie in {@code area}. */
    void drawFrame(Window window, Rect area) {
        if (window.handle != Window.DESKTOP) {
            for (Rect part : stack.visibleParts(window, area)) {
                frames.draw(window, stack.isTop(window), part);
            }
        }
    }

    /** The host asks for it, so a wild name is no crash of the program's. */
    private String titleOf(Window window) {
        try {
            return frames.text(window.name).strip();
        } catch (BusError wildPointer) {
            return "";
        }
    }

    private void copy(Window window, Rect from, Rect to) {
        Rect source = withoutHiddenBorder(from);
        int hidden = source.x() - from.x();
        screen.draw(
                screen.metrics().desktop(), () -> screen.painter().move(source, new Point(to.x() + hidden, to.y())));
        if (hidden > 0) {
            drawFrame(window, new Rect(to.x(), to.y(), hidden, to.height()));
        }
    }

    /** Programs put a window at x = -1, so that its work area starts at 0. */
    private static Rect withoutHiddenBorder(Rect window) {
        return window.x() == -1 ? new Rect(0, window.y(), window.width() - 1, window.height()) : window;
    }

    /** Whether a move shows no pixel that was off the screen before, but for that border. */
    private boolean canCopy(Rect from, Rect to) {
        Rect desktop = screen.metrics().desktop();
        Rect needed = to.intersect(desktop)
                .translate(from.x() - to.x(), from.y() - to.y())
                .intersect(withoutHiddenBorder(from));
        return from.width() == to.width() && from.height() == to.height() && desktop.contains(needed);
    }

    /** Mends the windows from that depth in the stack down to the desktop. */
    private void repairFrom(int depth, Rect damage) {
        List<Window> open = stack.open();
        for (Window window : open.subList(depth, open.size() - 1)) {
            redraw(window, damage);
        }
        drawDesktop(damage);
    }

    private void redraw(Window window, Rect damage) {
        drawFrame(window, damage);
        Rect uncovered = stack.uncoveredParts(window, window.extent()).stream().reduce(Rect.EMPTY, Rect::union);
        Rect shown = damage.intersect(screen.metrics().desktop());
        Rect area = uncovered.intersect(shown);
        if (!area.isEmpty() && shown.intersects(stack.workArea(window))) {
            applications.send(window.owner, Message.WM_REDRAW, Message.arguments(window.handle, area));
        }
    }

    private void drawBackground(Rect part) {
        if (backgroundTree != 0) {
            objects.draw(new GemObject(memory, backgroundTree, backgroundObject), GemObject.MAX_DEPTH, part);
        } else {
            screen.draw(part, () -> screen.painter().fill(part, Screen.CHECKS, GREEN, WritingMode.REPLACE));
        }
    }

    @Override
    public void exchange(State state) {
        backgroundTree = state.int32("background-tree", backgroundTree);
        backgroundObject = state.int32("background-object", backgroundObject);
    }
}
