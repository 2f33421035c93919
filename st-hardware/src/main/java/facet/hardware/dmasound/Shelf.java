package facet.hardware.dmasound;

import facet.hardware.sound.SampleSink;

/** A tone control of the first order: it multiplies all below or above its turnover by a gain. */
final class Shelf {
    /** Far below one bit. Decaying further would reach subnormal numbers, which are slow. */
    private static final double SILENT = 1e-9;

    private final boolean treble;
    private final double turnover;

    private double gain = 1;
    private double weight;
    private double stored;

    Shelf(boolean treble, double hertz) {
        this.treble = treble;
        turnover = StrictMath.tan(Math.PI * hertz / SampleSink.RATE);
    }

    /** A cut is the mirror image of a boost, so its corner lies further into the middle range. */
    void setGain(double value) {
        gain = value;
        double cut = Math.min(value, 1);
        double corner = treble ? turnover * cut : turnover / cut;
        weight = corner / (1 + corner);
    }

    double filter(double input) {
        double change = (input - stored) * weight;
        double low = stored + change;
        stored = Math.abs(low + change) < SILENT ? 0 : low + change;
        return input + (gain - 1) * (treble ? input - low : low);
    }
}
