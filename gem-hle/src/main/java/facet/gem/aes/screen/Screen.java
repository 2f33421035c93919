package facet.gem.aes.screen;

import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.Painter;
import facet.gem.vdi.Pointer;
import facet.gem.vdi.Vdi;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Stroke;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.raster.WritingMode;
import facet.tos.window.Metrics;
import java.util.List;
import java.util.stream.IntStream;

/** The shapes that the AES is drawn from. They are drawn inside {@link #draw}, which keeps the pointer out of them. */
public final class Screen implements Stateful {
    public static final int WHITE = 0;
    public static final int BLACK = 1;

    /** The densities of an object's fill. Those between are the VDI's patterns of the same numbers. */
    public static final int IP_HOLLOW = 0;

    public static final int IP_CHECKS = 4;
    public static final int IP_SOLID = 7;

    /** Every other pixel, as on the desktop's background. */
    public static final FillPattern CHECKS = FillPattern.pattern(IP_CHECKS);

    /** The pixels between those, so that an outline in XOR mode is black on the desktop. */
    private static final FillPattern OTHER_CHECKS = FillPattern.of(IntStream.range(0, FillPattern.ROWS)
            .map(row -> row % 2 == 0 ? 0x5555 : 0xAAAA)
            .toArray());

    private final Vdi vdi;
    private final Painter painter;
    private final Pointer pointer;
    private final Metrics metrics;
    private final AesWorkstation workstation;

    /** How many routines of programs are drawing. */
    private int lent;

    public Screen(Vdi vdi, Metrics metrics) {
        this.vdi = vdi;
        this.metrics = metrics;
        painter = vdi.painter();
        pointer = vdi.pointer();
        workstation = new AesWorkstation(vdi::physicalWorkstation, metrics);
    }

    /** The physical workstation has just been opened. */
    public void start() {
        workstation.reset();
        vdi.showPhysicalWorkstation();
    }

    public AesWorkstation workstation() {
        return workstation;
    }

    public Painter painter() {
        return painter;
    }

    public Metrics metrics() {
        return metrics;
    }

    public SystemFont font() {
        return SystemFont.defaultIn(metrics.resolution());
    }

    public SystemFont font(boolean small) {
        return small ? SystemFont.SMALL : font();
    }

    public void draw(Rect clip, Runnable drawing) {
        if (!clip.intersects(metrics.screen())) {
            return;
        }
        pointer.hide();
        try {
            painter.setClip(clip);
            workstation.clip(metrics.screen());
            drawing.run();
            vdi.showPhysicalWorkstation();
        } finally {
            pointer.show();
        }
    }

    /** Readies the screen for a program's own drawing in the midst of the AES's, until {@link #takeBack}. */
    public void lend(Rect clip) {
        pointer.hide();
        workstation.clip(clip);
        lent++;
    }

    public void takeBack() {
        if (lent > 0) {
            lent--;
            pointer.show();
        }
    }

    /** Takes it back from routines that have crashed. */
    public void reclaim() {
        while (lent > 0) {
            takeBack();
        }
    }

    /** The pixels of {@code area}, without the pointer, for {@link #restore}. */
    public byte[] save(Rect area) {
        pointer.hide();
        try {
            return painter.save(area);
        } finally {
            pointer.show();
        }
    }

    public void restore(Rect area, byte[] pixels) {
        draw(area, () -> painter.restore(area, pixels));
    }

    public void fill(Rect area, int pen) {
        shade(area, IP_SOLID, pen, WritingMode.REPLACE);
    }

    public void invert(Rect area) {
        workstation.fill(IP_SOLID, WritingMode.XOR);
        painter.fill(area, FillPattern.SOLID, BLACK, WritingMode.XOR);
    }

    public void shade(Rect area, int density, int pen, WritingMode mode) {
        FillPattern pattern =
                switch (density) {
                    case IP_HOLLOW -> FillPattern.HOLLOW;
                    case IP_SOLID -> FillPattern.SOLID;
                    default -> FillPattern.pattern(density);
                };
        workstation.fill(density, mode);
        workstation.fillPen(pen);
        painter.fill(area, pattern, pen, mode);
    }

    public void line(Point from, Point to, int pen, WritingMode mode) {
        workstation.line(pen, mode);
        painter.line(from, to, Stroke.SOLID, pen, mode);
    }

    /** The outermost pixels of {@code area}. */
    public void outline(Rect area, int pen) {
        workstation.line(pen, WritingMode.REPLACE);
        for (Rect side : area.minus(area.inset(1))) {
            painter.fill(side, FillPattern.SOLID, pen, WritingMode.REPLACE);
        }
    }

    public void text(Point topLeft, String text, SystemFont font, int pen, WritingMode mode) {
        if (!text.isEmpty()) {
            workstation.text(pen, mode);
            workstation.font(font);
            painter.text(topLeft, text, font, pen, mode);
        }
    }

    public void centredText(Rect area, String text, WritingMode mode) {
        text(centred(area, text, font()), text, font(), BLACK, mode);
    }

    /** Where {@code text} starts when it is centred in {@code area}; text that is too long starts at the left. */
    public static Point centred(Rect area, String text, SystemFont font) {
        int spareWidth = Math.max(area.width() - text.length() * font.cellWidth(), 0);
        int spareHeight = Math.max(area.height() - font.cellHeight(), 0);
        return new Point(area.x() + (spareWidth + 1) / 2, area.y() + (spareHeight + 1) / 2);
    }

    /** Draws the dotted outline that follows a drag; a second call removes it. */
    public void toggleOutline(Rect area) {
        draw(metrics.screen(), () -> {
            for (Rect side : area.isEmpty() ? List.<Rect>of() : sides(area)) {
                painter.fill(side, OTHER_CHECKS, BLACK, WritingMode.XOR);
            }
        });
    }

    /** They overlap at the corners, as GEM's four lines do. */
    private static List<Rect> sides(Rect area) {
        return List.of(
                new Rect(area.x(), area.y(), area.width(), 1),
                new Rect(area.x(), area.bottom() - 1, area.width(), 1),
                new Rect(area.x(), area.y(), 1, area.height()),
                new Rect(area.right() - 1, area.y(), 1, area.height()));
    }

    @Override
    public void exchange(State state) {
        state.part("workstation", workstation);
        lent = state.int32("lent", lent);
    }
}
