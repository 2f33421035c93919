package facet.reversi.match;

/** A 95% confidence interval. */
record Interval(double low, double high) {
    private static final double CONFIDENCE = 0.95;
    private static final double Z = 1.959964;
    private static final int STEPS = 200_000;

    /** Wilson's, which stays between 0 and 1 and has a width even when every game is won. */
    static Interval ofShare(double share, int count) {
        double pull = Z * Z / count;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
        return new Interval(Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    /** Student's, for two values or more. */
    static Interval ofMean(double mean, double sampleVariance, int count) {
        double reach = studentsT(count - 1) * Math.sqrt(sampleVariance / count);
        return new Interval(mean - reach, mean + reach);
    }

    /** Less what lies further from 0 than any value can. */
    Interval within(double limit) {
        return new Interval(Math.max(low, -limit), Math.min(high, limit));
    }

    /** Where t is sqrt(freedom) * tan(angle), the angle's density is proportional to cos(angle)^(freedom - 1). */
    private static double studentsT(int freedom) {
        double step = Math.PI / 2 / STEPS;
        double[] area = new double[STEPS + 1];
        for (int i = 0; i < STEPS; i++) {
            area[i + 1] = area[i] + Math.pow(Math.cos((i + 0.5) * step), freedom - 1);
        }
        int steps = 0;
        while (area[steps] < CONFIDENCE * area[STEPS]) {
            steps++;
        }
        return Math.sqrt(freedom) * Math.tan(steps * step);
    }
}
