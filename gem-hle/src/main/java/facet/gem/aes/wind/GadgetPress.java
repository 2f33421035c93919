package facet.gem.aes.wind;

import static facet.math.Limits.clamp;

import facet.gem.aes.event.Message;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.window.FrameLayout;
import facet.tos.window.Gadget;
import facet.tos.window.Metrics;
import facet.tos.window.Slider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A press on a gadget of the top window, and what it means once the pointer has gone on to some place. */
record GadgetPress(Window window, FrameLayout layout, Gadget gadget, Point start) {
    static final int NO_ARROW = -1;

    /** WM_ARROWED's actions. */
    private static final int WA_UPPAGE = 0;

    private static final int WA_DNPAGE = 1;
    private static final int WA_UPLINE = 2;
    private static final int WA_DNLINE = 3;
    private static final int WA_LFPAGE = 4;
    private static final int WA_RTPAGE = 5;
    private static final int WA_LFLINE = 6;
    private static final int WA_RTLINE = 7;

    // How far the user can size a window down that has gadgets along that side. Without any, it is one character.
    private static final int NARROWEST_IN_BOXES = 4;
    private static final int LOWEST_IN_BOXES = 6;
    private static final List<Gadget> ALONG_THE_WIDTH = List.of(
            Gadget.NAME, Gadget.CLOSER, Gadget.FULLER, Gadget.MOVER, Gadget.LFARROW, Gadget.RTARROW, Gadget.HSLIDE);
    private static final List<Gadget> ALONG_THE_HEIGHT = List.of(Gadget.UPARROW, Gadget.DNARROW, Gadget.VSLIDE);

    /** This much of the mover, beyond the closer, stays on the screen. */
    private static final int MOVER_MARGIN = 6;

    /** Takes a message to the window's owner. */
    interface Sender {
        void send(Message message, int... arguments);
    }

    /** Null where a press does nothing. */
    static @Nullable GadgetPress at(Window window, FrameLayout layout, Point place) {
        for (Gadget gadget : Gadget.values()) {
            if (gadget != Gadget.NAME
                    && gadget != Gadget.INFO
                    && layout.area(gadget).contains(place)) {
                return new GadgetPress(window, layout, gadget, place);
            }
        }
        return null;
    }

    /** WM_ARROWED's action, or {@link #NO_ARROW} for a press that is to be followed instead. */
    int arrowAction() {
        return switch (gadget) {
            case UPARROW -> WA_UPLINE;
            case DNARROW -> WA_DNLINE;
            case LFARROW -> WA_LFLINE;
            case RTARROW -> WA_RTLINE;
            case VSLIDE -> pageAction(start.y() < elevator().y() ? WA_UPPAGE : WA_DNPAGE);
            case HSLIDE -> pageAction(start.x() < elevator().x() ? WA_LFPAGE : WA_RTPAGE);
            default -> NO_ARROW;
        };
    }

    /** The box that is shown inverted; empty if none is. */
    Rect highlight(Point place) {
        boolean button = gadget == Gadget.CLOSER || gadget == Gadget.FULLER;
        return button && layout.area(gadget).contains(place)
                ? layout.area(gadget).inset(1)
                : Rect.EMPTY;
    }

    /** The outline that follows the pointer; empty if none does. */
    Rect outline(Point place) {
        int dx = place.x() - start.x();
        int dy = place.y() - start.y();
        return switch (gadget) {
            case MOVER -> moved(dx, dy);
            case SIZER -> sized(place);
            case VSLIDE, HSLIDE -> slid(dx, dy);
            default -> Rect.EMPTY;
        };
    }

    void release(Point place, Sender owner) {
        int handle = window.handle;
        switch (gadget) {
            case CLOSER, FULLER -> {
                if (!highlight(place).isEmpty()) {
                    Message message = gadget == Gadget.CLOSER ? Message.WM_CLOSED : Message.WM_FULLED;
                    owner.send(message, Message.arguments(handle, window.bounds));
                }
            }
            case MOVER -> owner.send(Message.WM_MOVED, Message.arguments(handle, outline(place)));
            case SIZER -> owner.send(Message.WM_SIZED, Message.arguments(handle, outline(place)));
            case VSLIDE, HSLIDE -> releaseSlider(outline(place), owner);
            case NAME, INFO, UPARROW, DNARROW, LFARROW, RTARROW -> {}
        }
    }

    private int pageAction(int action) {
        return elevator().contains(start) ? NO_ARROW : action;
    }

    private void releaseSlider(Rect slid, Sender owner) {
        Rect track = layout.area(gadget);
        boolean vertical = gadget == Gadget.VSLIDE;
        int offset = vertical ? slid.y() - track.y() : slid.x() - track.x();
        int travel = vertical ? track.height() - slid.height() : track.width() - slid.width();
        owner.send(vertical ? Message.WM_VSLID : Message.WM_HSLID, window.handle, Slider.positionAt(offset, travel));
    }

    /** A window may leave the screen to the right and below, but not to the left or over the menu bar. */
    private Rect moved(int dx, int dy) {
        Metrics metrics = layout.metrics();
        Rect bounds = window.bounds;
        int rightmost = metrics.screen().width() - metrics.boxWidth() - MOVER_MARGIN;
        int x = clamp(bounds.x() + dx, 0, rightmost);
        return new Rect(x, Math.max(bounds.y() + dy, metrics.boxHeight()), bounds.width(), bounds.height());
    }

    /** The corner jumps to the pointer. */
    private Rect sized(Point corner) {
        Metrics metrics = layout.metrics();
        Rect bounds = window.bounds;
        int narrowest = hasAny(ALONG_THE_WIDTH) ? NARROWEST_IN_BOXES * metrics.boxWidth() : metrics.cellWidth();
        int lowest = hasAny(ALONG_THE_HEIGHT) ? LOWEST_IN_BOXES * metrics.boxHeight() : metrics.cellHeight();
        return new Rect(
                bounds.x(),
                bounds.y(),
                Math.max(corner.x() - bounds.x() + 1, narrowest),
                Math.max(corner.y() - bounds.y() + 1, lowest));
    }

    private boolean hasAny(List<Gadget> gadgets) {
        return gadgets.stream().anyMatch(gadget -> gadget.isIn(window.kind));
    }

    private Rect slid(int dx, int dy) {
        Rect track = layout.area(gadget);
        Rect box = elevator();
        return new Rect(
                clamp(box.x() + dx, track.x(), track.right() - box.width()),
                clamp(box.y() + dy, track.y(), track.bottom() - box.height()),
                box.width(),
                box.height());
    }

    private Rect elevator() {
        return layout.elevator(gadget, gadget == Gadget.VSLIDE ? window.vertical : window.horizontal);
    }
}
