package facet.gem.art;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** The outermost rows and columns, inclusive, in which any of some bitmaps has a set pixel. */
record Ink(int left, int top, int right, int bottom) {
    static Ink of(Bitmap... bitmaps) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        for (Bitmap bitmap : bitmaps) {
            for (int y = 0; y < bitmap.height(); y++) {
                for (int x = 0; x < bitmap.width(); x++) {
                    if (bitmap.isSet(x, y)) {
                        columns.accept(x);
                        rows.accept(y);
                    }
                }
            }
        }
        return new Ink(columns.getMin(), rows.getMin(), columns.getMax(), rows.getMax());
    }

    static Ink of(SystemFont font, IntStream codes) {
        return of(codes.mapToObj(font::glyph).toArray(Bitmap[]::new));
    }

    boolean isBlank() {
        return right < left;
    }
}
