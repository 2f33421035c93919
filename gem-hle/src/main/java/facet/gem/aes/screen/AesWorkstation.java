package facet.gem.aes.screen;

import facet.gem.art.SystemFont;
import facet.gem.geometry.Rect;
import facet.gem.vdi.workstation.FillAttributes;
import facet.gem.vdi.workstation.LineAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.raster.WritingMode;
import facet.tos.window.Metrics;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Leaves on graf_handle's workstation the attributes that GEM would have drawn with, for programs that draw there
 * without setting their own. Like GEM, it sets most only when they differ from what it set last, so a program's choice
 * can outlast the AES's drawing.
 */
public final class AesWorkstation implements Stateful {
    private enum Attribute {
        MODE,
        LINE_PEN,
        TEXT_PEN,
        FONT,
        INTERIOR,
        STYLE
    }

    private static final int UNKNOWN = -1;

    private final Supplier<Workstation> station;
    private final Metrics metrics;
    private final int[] last = new int[Attribute.values().length];

    AesWorkstation(Supplier<Workstation> station, Metrics metrics) {
        this.station = station;
        this.metrics = metrics;
        Arrays.fill(last, UNKNOWN);
    }

    /** For a workstation that has just been opened. GEM draws all its lines in the user-defined style. */
    void reset() {
        Arrays.fill(last, UNKNOWN);
        station.get().line().setType(LineAttributes.TYPES);
        clip(metrics.screen());
    }

    public void clip(Rect area) {
        station.get().clipTo(area);
    }

    public void text(int pen, WritingMode mode) {
        mode(mode);
        if (changes(Attribute.TEXT_PEN, pen)) {
            station.get().text().setPen(valid(pen));
        }
    }

    void font(SystemFont font) {
        if (changes(Attribute.FONT, font.ordinal())) {
            station.get().text().setPoints(font.points());
        }
    }

    void line(int pen, WritingMode mode) {
        mode(mode);
        if (changes(Attribute.LINE_PEN, pen)) {
            station.get().line().setPen(valid(pen));
        }
    }

    void fill(int density, WritingMode mode) {
        mode(mode);
        int interior =
                switch (density) {
                    case Screen.IP_HOLLOW -> FillAttributes.HOLLOW;
                    case Screen.IP_SOLID -> FillAttributes.SOLID;
                    default -> FillAttributes.PATTERN;
                };
        if (changes(Attribute.INTERIOR, interior)) {
            station.get().fill().setInterior(interior);
        }
        if (changes(Attribute.STYLE, density)) {
            station.get().fill().setStyle(density);
        }
    }

    void fillPen(int pen) {
        station.get().fill().setPen(valid(pen));
    }

    private void mode(WritingMode mode) {
        if (changes(Attribute.MODE, mode.number())) {
            station.get().setMode(mode.number());
        }
    }

    private boolean changes(Attribute attribute, int value) {
        boolean differs = last[attribute.ordinal()] != value;
        last[attribute.ordinal()] = value;
        return differs;
    }

    private int valid(int pen) {
        return pen < 1 << metrics.planes() ? pen : Screen.BLACK;
    }

    @Override
    public void exchange(State state) {
        state.ints("last", last);
    }
}
