package facet.gem.aes.wind;

import facet.gem.aes.screen.ScreenLock;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.tos.call.AesCall;
import facet.tos.window.FrameLayout;
import facet.tos.window.Gadget;
import facet.tos.window.Metrics;
import facet.tos.window.Slider;
import org.jspecify.annotations.Nullable;

/** The wind_ calls. A handle that names no window fails, and changes nothing. */
public final class WindowLibrary {
    private static final int WF_NAME = 2;
    private static final int WF_INFO = 3;
    private static final int WF_WORKXYWH = 4;
    private static final int WF_CURRXYWH = 5;
    private static final int WF_PREVXYWH = 6;
    private static final int WF_FULLXYWH = 7;
    private static final int WF_HSLIDE = 8;
    private static final int WF_VSLIDE = 9;
    private static final int WF_TOP = 10;
    private static final int WF_FIRSTXYWH = 11;
    private static final int WF_NEXTXYWH = 12;
    private static final int WF_NEWDESK = 14;
    private static final int WF_HSLSIZE = 15;
    private static final int WF_VSLSIZE = 16;
    private static final int WF_SCREEN = 17;

    private static final int END_UPDATE = 0;
    private static final int END_MCTRL = 2;
    private static final int WC_BORDER = 0;
    private static final int NO_HANDLE = -1;

    private final Kernel kernel;
    private final Metrics metrics;
    private final WindowStack stack;
    private final WindowManager manager;
    private final ScreenLock lock;

    public WindowLibrary(Kernel kernel, Metrics metrics, WindowStack stack, WindowManager manager, ScreenLock lock) {
        this.kernel = kernel;
        this.metrics = metrics;
        this.stack = stack;
        this.manager = manager;
        this.lock = lock;
    }

    public void create(AesCall call) {
        Window window = stack.create(kernel.currentProcess(), call.intin(0), call.rect(1));
        call.answer(window == null ? NO_HANDLE : window.handle);
    }

    public void open(AesCall call) {
        Window window = ordinaryWindow(call);
        boolean closed = window != null && !stack.isOpen(window);
        if (window != null && closed) {
            manager.open(window, call.rect(1));
        }
        call.answer(closed);
    }

    public void close(AesCall call) {
        Window window = ordinaryWindow(call);
        boolean open = window != null && stack.isOpen(window);
        if (window != null && open) {
            manager.close(window);
        }
        call.answer(open);
    }

    public void delete(AesCall call) {
        Window window = ordinaryWindow(call);
        if (window != null) {
            manager.delete(window);
        }
        call.answer(window != null);
    }

    public void get(AesCall call) {
        int field = call.intin(1);
        Window window = stack.find(call.intin(0));
        if (field == WF_TOP) {
            // The handle does not matter: REVERSI.ACC passes -1 while its window is closed.
            call.answer(AesCall.OK, stack.top().handle);
        } else if (field == WF_SCREEN) {
            call.answer(
                    AesCall.OK,
                    0,
                    kernel.address(SystemRam.SCREEN_BUFFER),
                    0,
                    kernel.address(SystemRam.SCREEN_BUFFER_END) - kernel.address(SystemRam.SCREEN_BUFFER));
        } else if (window == null) {
            call.answer(AesCall.FAILED, 0, 0, 0, 0);
        } else {
            get(call, window, field);
        }
    }

    public void set(AesCall call) {
        int field = call.intin(1);
        // The desktop can be neither moved nor raised.
        Window window = field == WF_CURRXYWH || field == WF_TOP ? ordinaryWindow(call) : stack.find(call.intin(0));
        if (field == WF_NEWDESK) {
            manager.setBackground(call.longAt(2), call.intin(4));
            call.answer(true);
        } else {
            call.answer(window != null && set(call, window, field));
        }
    }

    public void find(AesCall call) {
        Point place = call.point(0);
        call.answer(metrics.screen().contains(place) ? stack.at(place).handle : NO_HANDLE);
    }

    /** Any other request takes the screen if it is below END_MCTRL, and else the mouse too. */
    public void update(AesCall call) {
        int request = call.intin(0);
        call.answer(true);
        if (request == END_UPDATE || request == END_MCTRL) {
            lock.release(request == END_MCTRL);
        } else {
            lock.acquire(request > END_MCTRL);
        }
    }

    /** wind_new. */
    public void renew(AesCall call) {
        stack.all().forEach(manager::delete);
        lock.releaseAll();
        call.answer(true);
    }

    public void calculate(AesCall call) {
        int kind = call.intin(1);
        call.answer(
                call.intin(0) == WC_BORDER
                        ? FrameLayout.around(metrics, kind, call.rect(2)).bounds()
                        : new FrameLayout(metrics, kind, call.rect(2)).workArea());
    }

    private void get(AesCall call, Window window, int field) {
        switch (field) {
            case WF_WORKXYWH -> call.answer(window.hasBeenPlaced() ? stack.workArea(window) : metrics.desktop());
            case WF_CURRXYWH -> call.answer(window.bounds);
            case WF_PREVXYWH -> call.answer(window.previous);
            case WF_FULLXYWH -> call.answer(window.full);
            case WF_HSLIDE -> call.answer(AesCall.OK, window.horizontal.position());
            case WF_VSLIDE -> call.answer(AesCall.OK, window.vertical.position());
            case WF_HSLSIZE -> call.answer(AesCall.OK, window.horizontal.size());
            case WF_VSLSIZE -> call.answer(AesCall.OK, window.vertical.size());
            case WF_FIRSTXYWH -> {
                window.rectanglesLeft.clear();
                window.rectanglesLeft.addAll(stack.uncoveredParts(window, stack.workArea(window)));
                call.answer(nextRectangle(window));
            }
            case WF_NEXTXYWH -> call.answer(nextRectangle(window));
            default -> call.answer(false);
        }
    }

    /** The list ends with a rectangle that has no size. */
    private Rect nextRectangle(Window window) {
        Rect work = stack.workArea(window);
        return window.rectanglesLeft.isEmpty() ? new Rect(work.x(), work.y(), 0, 0) : window.rectanglesLeft.remove(0);
    }

    private boolean set(AesCall call, Window window, int field) {
        FrameLayout layout = stack.layout(window);
        Rect changed = Rect.EMPTY;
        switch (field) {
            case WF_NAME -> {
                window.name = call.longAt(2);
                changed = layout.titleBar();
            }
            case WF_INFO -> {
                window.info = call.longAt(2);
                changed = layout.area(Gadget.INFO);
            }
            case WF_HSLIDE, WF_HSLSIZE -> {
                window.horizontal = adjusted(window.horizontal, field == WF_HSLSIZE, call.intin(2));
                changed = layout.area(Gadget.HSLIDE);
            }
            case WF_VSLIDE, WF_VSLSIZE -> {
                window.vertical = adjusted(window.vertical, field == WF_VSLSIZE, call.intin(2));
                changed = layout.area(Gadget.VSLIDE);
            }
            case WF_CURRXYWH -> manager.setBounds(window, call.rect(2));
            case WF_TOP -> {
                if (stack.isOpen(window)) {
                    manager.raise(window);
                }
            }
            default -> {
                return false;
            }
        }
        manager.drawFrame(window, changed);
        return true;
    }

    private static Slider adjusted(Slider slider, boolean size, int value) {
        return size ? slider.withSize(value) : slider.withPosition(value);
    }

    private @Nullable Window ordinaryWindow(AesCall call) {
        return call.intin(0) == Window.DESKTOP ? null : stack.find(call.intin(0));
    }
}
