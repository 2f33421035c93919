package facet.survey;

import facet.automation.screen.Picture;
import facet.gem.geometry.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the differences of one visit. One that stays on the screen, or comes again, is noted once. */
final class Findings {
    private final List<Finding> all = new ArrayList<>();
    private final Set<String> notedWords = new HashSet<>();

    /** For each pair of colours, where it has been noted. */
    private final Map<Long, BitSet> notedPixels = new HashMap<>();

    int count() {
        return all.size();
    }

    List<Finding> all() {
        return List.copyOf(all);
    }

    void addFailure(int step, String action, String words, List<Picture> pictures) {
        if (notedWords.add(words)) {
            all.add(new Finding(step, action, true, List.of(words), pictures, Rect.EMPTY));
        }
    }

    boolean hasNews(Look look, List<String> words, BitSet pixels) {
        return !notedWords.containsAll(words) || !unnoted(look, pixels).isEmpty();
    }

    void add(int step, String action, Look look, List<String> words, BitSet pixels) {
        BitSet fresh = unnoted(look, pixels);
        List<String> text = fresh.isEmpty() ? List.of() : look.textAt(fresh);
        List<String> news = new ArrayList<>();
        words.stream().filter(notedWords::add).forEach(news::add);
        text.stream().filter(notedWords::add).forEach(news::add);
        Rect area = text.isEmpty() ? bounds(fresh, look.rom().screen().width()) : Rect.EMPTY;
        excuse(look, fresh);
        if (!news.isEmpty() || !area.isEmpty()) {
            all.add(new Finding(step, action, false, news, look.pictures(), area));
        }
    }

    /** Those pixels may differ as they do in that look. */
    void excuse(Look look, BitSet pixels) {
        pixels.stream()
                .forEach(i -> notedPixels
                        .computeIfAbsent(colours(look, i), pair -> new BitSet())
                        .set(i));
    }

    private BitSet unnoted(Look look, BitSet pixels) {
        BitSet fresh = new BitSet();
        BitSet none = new BitSet();
        pixels.stream()
                .filter(i -> !notedPixels.getOrDefault(colours(look, i), none).get(i))
                .forEach(fresh::set);
        return fresh;
    }

    private static long colours(Look look, int pixel) {
        int width = look.rom().screen().width();
        long onRom = look.rom().picture().rgb(pixel % width, pixel / width);
        return onRom << 24 ^ look.builtIn().picture().rgb(pixel % width, pixel / width);
    }

    private static Rect bounds(BitSet pixels, int width) {
        if (pixels.isEmpty()) {
            return Rect.EMPTY;
        }
        var columns = pixels.stream().map(i -> i % width).summaryStatistics();
        return Rect.ofCorners(
                columns.getMin(), pixels.nextSetBit(0) / width, columns.getMax(), (pixels.length() - 1) / width);
    }
}
