package facet.gem.desktop;

import facet.gem.aes.event.Click;
import facet.gem.aes.event.Input;
import facet.gem.desktop.view.Pane;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.state.State;
import java.util.ArrayList;
import java.util.List;

/** Follows a press until its release, with outlines once it has moved. The screen is held, so nothing else moves. */
final class DragTracking implements Task {
    private final DesktopParts parts;
    private final Input input;
    private final List<Rect> outlines = new ArrayList<>();
    private Point start;
    private Point seen;
    private boolean dragged;

    DragTracking(DesktopParts parts, Point start) {
        this.parts = parts;
        this.start = start;
        seen = start;
        input = parts.aes().input();
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        return !input.isHeld() || !input.pointer().equals(seen);
    }

    @Override
    public boolean step() {
        seen = input.dragPlace();
        dragged |= Click.isDrag(start, seen);
        Gestures gestures = new Gestures(parts);
        Pane pane = parts.desk().paneAt(start).orElse(parts.desk().background());
        boolean held = input.isHeld();
        show(held && dragged ? gestures.outlines(pane, start, seen) : List.of());
        if (!held && dragged) {
            gestures.release(pane, start, seen);
        } else if (!held) {
            gestures.click(pane, start);
        }
        return !held;
    }

    private void show(List<Rect> now) {
        outlines.forEach(parts.aes().screen()::toggleOutline);
        outlines.clear();
        outlines.addAll(now);
        outlines.forEach(parts.aes().screen()::toggleOutline);
    }

    @Override
    public void exchange(State state) {
        state.values("outlines", outlines, Rect.EMPTY);
        start = state.value("start", start);
        seen = state.value("seen", seen);
        dragged = state.bool("dragged", dragged);
    }
}
