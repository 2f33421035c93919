package facet.tos.font;

import facet.state.State;
import facet.state.StateValue;
import facet.tos.font.FontHeader.Metric;

/** A font at the size that a workstation has chosen. */
public record Font(FontHeader header, Scale scale) implements StateValue<Font> {
    public Font(FontHeader header) {
        this(header, Scale.NONE);
    }

    public int metric(Metric metric) {
        int size = scale.size(header.metric(metric));
        boolean aboveBaseline = metric == Metric.TOP || metric == Metric.ASCENT || metric == Metric.HALF;
        // The baseline is the lower of the two rows that it becomes.
        return aboveBaseline && isDoubled() ? size + 1 : size;
    }

    public int points() {
        return isDoubled() ? 2 * header.points() : header.points();
    }

    public int cellHeight() {
        return metric(Metric.TOP) + 1 + metric(Metric.BOTTOM);
    }

    /** How far that line lies below the top of the cell. */
    public int belowTop(Alignment.Vertical line) {
        int baseline = metric(Metric.TOP);
        return switch (line) {
            case TOP -> 0;
            case ASCENT -> baseline - metric(Metric.ASCENT);
            case HALF -> baseline - metric(Metric.HALF);
            case BASELINE -> baseline;
            case DESCENT -> baseline + metric(Metric.DESCENT);
            case BOTTOM -> baseline + metric(Metric.BOTTOM);
        };
    }

    public int widthOf(int code) {
        return scale.size(header.widthOf(code));
    }

    public boolean isScaled() {
        return !scale.equals(Scale.NONE);
    }

    /** Writes a header that has this font's sizes, and the unscaled glyphs. */
    public void writeHeader(int address) {
        FontHeader copy = header.copyTo(address);
        for (Metric metric : Metric.values()) {
            copy.setMetric(metric, metric(metric));
        }
    }

    public boolean isDoubled() {
        return scale.equals(Scale.DOUBLE);
    }

    @Override
    public Font exchange(State state) {
        FontHeader saved = new FontHeader(header.memory(), state.int32("address", header.address()));
        return new Font(saved, new Scale(state.int32("scale", scale.factor())));
    }
}
