package facet.gem.aes.wind;

import facet.gem.aes.screen.Screen;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.FillPattern;
import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;
import facet.tos.raster.WritingMode;
import facet.tos.window.FrameLayout;
import facet.tos.window.Gadget;
import facet.tos.window.Slider;
import java.util.List;

/** Draws the frames of windows. Only the top window shows its gadgets. */
final class FramePainter {
    private static final FillPattern TOP_TITLE = FillPattern.pattern(2);
    private static final FillPattern TRACK = FillPattern.pattern(1);

    /** Their symbols are characters 1 to 7 of the system font, in this order. */
    private static final List<Gadget> BUTTONS = List.of(
            Gadget.UPARROW, Gadget.DNARROW, Gadget.RTARROW, Gadget.LFARROW, Gadget.CLOSER, Gadget.SIZER, Gadget.FULLER);

    private final Memory memory;
    private final Screen screen;

    FramePainter(Memory memory, Screen screen) {
        this.memory = memory;
        this.screen = screen;
    }

    void draw(Window window, boolean onTop, Rect clip) {
        FrameLayout layout = new FrameLayout(screen.metrics(), window.kind, window.bounds);
        screen.draw(clip, () -> {
            border(layout.workArea().inset(-1));
            shadow(window.bounds);
            for (Rect bar : List.of(layout.titleBar(), layout.verticalBar(), layout.horizontalBar(), layout.corner())) {
                box(bar, FillPattern.HOLLOW);
            }
            if (onTop) {
                drawGadgets(window, layout);
            }
        });
        drawTexts(window, layout, onTop, clip);
    }

    String text(int address) {
        return address == 0 ? "" : GuestStrings.read(memory, address);
    }

    private void drawGadgets(Window window, FrameLayout layout) {
        box(layout.area(Gadget.NAME), TOP_TITLE);
        drawSlider(layout, Gadget.VSLIDE, window.vertical);
        drawSlider(layout, Gadget.HSLIDE, window.horizontal);
        for (int i = 0; i < BUTTONS.size(); i++) {
            Rect area = layout.area(BUTTONS.get(i));
            if (!area.isEmpty()) {
                box(area, FillPattern.HOLLOW);
                screen.centredText(area.inset(1), String.valueOf((char) (i + 1)), WritingMode.TRANSPARENT);
            }
        }
    }

    private void drawSlider(FrameLayout layout, Gadget track, Slider slider) {
        box(layout.area(track), TRACK);
        box(layout.elevator(track, slider), FillPattern.HOLLOW);
    }

    private void drawTexts(Window window, FrameLayout layout, boolean onTop, Rect clip) {
        if (Gadget.NAME.isIn(window.kind)) {
            Rect area = (onTop ? layout.area(Gadget.NAME) : layout.titleBar()).inset(1);
            screen.draw(clip.intersect(area), () -> screen.centredText(area, text(window.name), WritingMode.REPLACE));
        }
        Rect info = layout.area(Gadget.INFO);
        screen.draw(clip.intersect(info), () -> box(info, FillPattern.HOLLOW));
        screen.draw(clip.intersect(info.inset(1)), () -> textAtLeft(info.inset(1), text(window.info)));
    }

    /** Centred on the height of {@code area}. */
    private void textAtLeft(Rect area, String text) {
        SystemFont font = screen.font();
        Point start = new Point(area.x(), Screen.centred(area, text, font).y());
        screen.painter().text(start, text, font, Screen.BLACK, WritingMode.REPLACE);
    }

    private void box(Rect area, FillPattern pattern) {
        screen.painter().fill(area.inset(1), pattern, Screen.BLACK, WritingMode.REPLACE);
        border(area);
    }

    /** The outermost pixels of {@code area}. */
    private void border(Rect area) {
        for (Rect side : area.minus(area.inset(1))) {
            screen.fill(side, Screen.BLACK);
        }
    }

    /** To the right of and below {@code area}, set in from its corners by half its depth. */
    private void shadow(Rect area) {
        int depth = Window.SHADOW;
        int offset = depth / 2;
        screen.fill(new Rect(area.right(), area.y() + offset, depth, area.height() + depth - offset), Screen.BLACK);
        screen.fill(new Rect(area.x() + offset, area.bottom(), area.width() - offset, depth), Screen.BLACK);
    }
}
