package facet.tos.font;

/** A factor of at most two, with 16 binary places. Pixels are dropped or doubled, never blended. */
public record Scale(int factor) {
    private static final int UNIT = 1 << Short.SIZE;

    public static final Scale NONE = new Scale(UNIT);
    public static final Scale DOUBLE = new Scale(2 * UNIT);

    /** The scale that comes nearest to making {@code actual} pixels into {@code wanted}. */
    public static Scale between(int actual, int wanted) {
        return wanted >= 2 * actual ? DOUBLE : new Scale(Math.max(wanted, 1) * UNIT / actual);
    }

    public boolean enlarges() {
        return factor > UNIT;
    }

    /** Line-A's DDAINC: the fraction, or all ones for doubling. */
    public int increment() {
        return Math.min(factor, 2 * UNIT - 1) % UNIT;
    }

    /** Where the pixel at {@code position} begins; it ends where the next one begins. */
    int edge(int position) {
        return (int) (((long) position * factor + UNIT / 2 - 1) / UNIT);
    }

    /** A scaled size. What has a size never shrinks to nothing. */
    public int size(int pixels) {
        return pixels == 0 ? 0 : Math.max(edge(pixels), 1);
    }

    /** For each scaled pixel of the {@code count} pixels from {@code start} on, which of them it shows. */
    public int[] samples(int start, int count) {
        int[] samples = new int[Math.max(edge(start + count) - edge(start), Math.min(count, 1))];
        for (int i = 0; i < count; i++) {
            for (int scaled = edge(start + i); scaled < edge(start + i + 1); scaled++) {
                samples[scaled - edge(start)] = i;
            }
        }
        return samples;
    }
}
