package facet.tos.window;

import static facet.tos.window.Gadget.CLOSER;
import static facet.tos.window.Gadget.DNARROW;
import static facet.tos.window.Gadget.FULLER;
import static facet.tos.window.Gadget.HSLIDE;
import static facet.tos.window.Gadget.INFO;
import static facet.tos.window.Gadget.LFARROW;
import static facet.tos.window.Gadget.NAME;
import static facet.tos.window.Gadget.RTARROW;
import static facet.tos.window.Gadget.SIZER;
import static facet.tos.window.Gadget.UPARROW;
import static facet.tos.window.Gadget.VSLIDE;

import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;

/**
 * Where the parts of a window's frame lie. Neighbouring parts share their one-pixel border, and a part that the
 * window lacks is empty.
 */
public record FrameLayout(Metrics metrics, int kind, Rect bounds) {
    /** The layout of the window whose work area is {@code work}. */
    public static FrameLayout around(Metrics metrics, int kind, Rect work) {
        Rect inner = new FrameLayout(metrics, kind, work).workArea();
        Rect bounds = new Rect(
                2 * work.x() - inner.x(),
                2 * work.y() - inner.y(),
                2 * work.width() - inner.width(),
                2 * work.height() - inner.height());
        return new FrameLayout(metrics, kind, bounds);
    }

    public static FrameLayout of(WindowView window, Metrics metrics) {
        return new FrameLayout(metrics, window.kind(), window.bounds());
    }

    public WindowView view(String title) {
        return new WindowView(title, bounds, workArea(), kind);
    }

    public Rect workArea() {
        return workBox().inset(1);
    }

    public Rect titleBar() {
        return hasTitleBar() ? row(bounds.y()) : Rect.EMPTY;
    }

    public Rect verticalBar() {
        Rect work = workBox();
        return hasVerticalBar() ? new Rect(work.right() - 1, work.y(), boxWidth(), work.height()) : Rect.EMPTY;
    }

    public Rect horizontalBar() {
        Rect work = workBox();
        return hasHorizontalBar() ? new Rect(work.x(), work.bottom() - 1, work.width(), boxHeight()) : Rect.EMPTY;
    }

    /** Where the two scroll bars meet. */
    public Rect corner() {
        return hasVerticalBar() && hasHorizontalBar()
                ? box(verticalBar().x(), horizontalBar().y())
                : Rect.EMPTY;
    }

    public Rect area(Gadget gadget) {
        if (!gadget.isIn(kind)) {
            return Rect.EMPTY;
        }
        return switch (gadget) {
            case NAME, MOVER -> between(titleBar(), has(CLOSER) ? boxWidth() : 0, has(FULLER) ? boxWidth() : 0);
            case CLOSER -> box(bounds.x(), bounds.y());
            case FULLER -> box(bounds.right() - boxWidth(), bounds.y());
            case INFO -> row(workBox().y() - boxHeight() + 1);
            case SIZER -> corner();
            case UPARROW -> box(verticalBar().x(), verticalBar().y());
            case DNARROW -> box(verticalBar().x(), verticalBar().bottom() - boxHeight());
            case LFARROW -> box(horizontalBar().x(), horizontalBar().y());
            case RTARROW ->
                box(horizontalBar().right() - boxWidth(), horizontalBar().y());
            case HSLIDE -> between(horizontalBar(), columns(has(LFARROW)), columns(has(RTARROW)));
            case VSLIDE -> verticalTrack();
        };
    }

    /** The box that slides in the track of {@code VSLIDE} or {@code HSLIDE}. */
    public Rect elevator(Gadget track, Slider slider) {
        Rect area = area(track);
        if (track == VSLIDE) {
            int top = area.y() + slider.offset(area.height(), boxHeight());
            return new Rect(area.x(), top, area.width(), slider.length(area.height(), boxHeight()));
        }
        int left = area.x() + slider.offset(area.width(), boxWidth());
        return new Rect(left, area.y(), slider.length(area.width(), boxWidth()), area.height());
    }

    /** The work area with the line around it. */
    private Rect workBox() {
        int top = rows(hasTitleBar()) + rows(has(INFO));
        return new Rect(
                bounds.x(),
                bounds.y() + top,
                bounds.width() - columns(hasVerticalBar()),
                bounds.height() - top - rows(hasHorizontalBar()));
    }

    private Rect verticalTrack() {
        Rect bar = verticalBar();
        int top = rows(has(UPARROW));
        return new Rect(bar.x(), bar.y() + top, bar.width(), bar.height() - top - rows(has(DNARROW)));
    }

    private boolean hasTitleBar() {
        return has(NAME) || has(CLOSER) || has(FULLER);
    }

    private boolean hasVerticalBar() {
        return has(SIZER) || has(UPARROW) || has(DNARROW) || has(VSLIDE);
    }

    private boolean hasHorizontalBar() {
        return has(SIZER) || has(LFARROW) || has(RTARROW) || has(HSLIDE);
    }

    private boolean has(Gadget gadget) {
        return gadget.isIn(kind);
    }

    /** The height that a row of boxes adds, if it is present. */
    private int rows(boolean present) {
        return present ? boxHeight() - 1 : 0;
    }

    private int columns(boolean present) {
        return present ? boxWidth() - 1 : 0;
    }

    private Rect row(int y) {
        return new Rect(bounds.x(), y, bounds.width(), boxHeight());
    }

    private Rect box(int x, int y) {
        return new Rect(x, y, boxWidth(), boxHeight());
    }

    private static Rect between(Rect bar, int left, int right) {
        return new Rect(bar.x() + left, bar.y(), bar.width() - left - right, bar.height());
    }

    private int boxWidth() {
        return metrics.boxWidth();
    }

    private int boxHeight() {
        return metrics.boxHeight();
    }
}
