package facet.automation.screen;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The text on the screen. Each character that is drawn is kept with its cell and the pixels that it left there, and
 * counts for as long as the screen has those pixels. So nothing needs to report that it covers or restores text.
 */
public final class ScreenText implements Stateful {
    /** Bytes, roughly; several screens full of the smallest font. */
    static final int MEMORY_LIMIT = 3 << 20;

    private static final int OVERHEAD_PER_CHARACTER = 128;

    /** Brings together cells of one size that could be neighbours in a string. */
    private static final Comparator<Rect> IN_ROWS = Comparator.comparingInt(Rect::y)
            .thenComparingInt(Rect::height)
            .thenComparingInt(Rect::width)
            .thenComparingInt(cell -> Math.floorMod(cell.x(), cell.width()))
            .thenComparingInt(Rect::x);

    private record Run(Point start, StringBuilder text) {}

    /** The oldest first. */
    private final Map<Glyph, Imprint> imprints = new LinkedHashMap<>();

    private int memoryUsed;

    /** {@code text} has just been drawn, a character to each of the equal {@code cells}. */
    public void drawn(ScreenPixels screen, String text, Rect cells, Rect clip) {
        Rect bounds = screen.bounds();
        Rect drawn = cells.intersect(clip).intersect(bounds);
        int width = text.isEmpty() ? 0 : cells.width() / text.length();
        if (drawn.isEmpty() || width == 0 || width > bounds.width() || cells.height() > bounds.height()) {
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            Rect cell = new Rect(cells.x() + i * width, cells.y(), width, cells.height());
            Rect part = cell.intersect(drawn);
            if (!part.isEmpty()) {
                Imprint imprint = renew(new Glyph(text.charAt(i), cell));
                if (imprint.isCancelled(screen, part)) {
                    imprint.forget(part);
                } else {
                    imprint.capture(screen, part);
                }
            }
        }
        keepWithinLimit(screen);
    }

    /** A rectangle of the screen has just been copied to another place on it. */
    public void moved(ScreenPixels screen, Rect from, Point to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        Rect target = from.translate(dx, dy);
        // Copies, because a source may also be a destination.
        List<Imprint> sources = imprints.values().stream()
                .filter(imprint -> imprint.glyph().cell().intersects(from))
                .map(Imprint::duplicate)
                .toList();
        drop(imprint -> target.contains(imprint.glyph().cell()), 0);
        for (Imprint source : sources) {
            Rect cell = source.glyph().cell();
            renew(new Glyph(source.glyph().character(), cell.translate(dx, dy))).copy(source, cell.intersect(from));
        }
        keepWithinLimit(screen);
    }

    /** Each unbroken run of visible characters that is not blank, from the top left. */
    public List<String> strings(ScreenPixels screen) {
        Map<Rect, Character> visible = new TreeMap<>(IN_ROWS);
        for (Imprint imprint : imprints.values()) {
            if (isVisible(imprint, screen)) {
                // A blank is like any bare ground, so it yields to a character that is still there.
                visible.merge(
                        imprint.glyph().cell(),
                        imprint.glyph().character(),
                        (old, newer) -> newer == ' ' ? old : newer);
            }
        }
        List<Run> runs = new ArrayList<>();
        Rect next = Rect.EMPTY;
        for (Map.Entry<Rect, Character> character : visible.entrySet()) {
            Rect cell = character.getKey();
            if (!cell.equals(next)) {
                runs.add(new Run(cell.origin(), new StringBuilder()));
            }
            runs.get(runs.size() - 1).text().append(character.getValue());
            next = cell.translate(cell.width(), 0);
        }
        return runs.stream()
                .sorted(Comparator.comparingInt((Run run) -> run.start().y())
                        .thenComparingInt(run -> run.start().x()))
                .map(run -> run.text().toString())
                .filter(text -> !text.isBlank())
                .toList();
    }

    /** For each character, the pixels of its cell, row by row, that still show it. */
    public Map<Glyph, BitSet> glyphs(ScreenPixels screen) {
        Map<Glyph, BitSet> glyphs = new LinkedHashMap<>();
        try {
            imprints.forEach((glyph, imprint) -> glyphs.put(glyph, imprint.remainder(screen)));
        } catch (BusError e) {
            // The guest has put its screen where there is no memory.
            glyphs.clear();
        }
        return glyphs;
    }

    @Override
    public void exchange(State state) {
        List<Imprint> all = new ArrayList<>(imprints.values());
        state.parts(all, () -> new Imprint(new Glyph(' ', Rect.EMPTY)));
        imprints.clear();
        memoryUsed = 0;
        all.forEach(this::add);
    }

    /** The glyph's imprint, which becomes the newest. */
    private Imprint renew(Glyph glyph) {
        Imprint imprint = imprints.remove(glyph);
        if (imprint == null) {
            imprint = new Imprint(glyph);
        } else {
            memoryUsed -= memoryOf(imprint);
        }
        add(imprint);
        return imprint;
    }

    private void add(Imprint imprint) {
        imprints.put(imprint.glyph(), imprint);
        memoryUsed += memoryOf(imprint);
    }

    /** Frees half at a time, so that the cost of looking at the screen is spread thin. */
    private void keepWithinLimit(ScreenPixels screen) {
        if (memoryUsed > MEMORY_LIMIT) {
            drop(imprint -> !isVisible(imprint, screen), MEMORY_LIMIT / 2);
            drop(Imprint::isSpace, MEMORY_LIMIT / 2);
            drop(imprint -> true, MEMORY_LIMIT / 2);
        }
    }

    /** Drops those that match, the oldest first, until the memory used is down to {@code goal}. */
    private void drop(Predicate<Imprint> unwanted, int goal) {
        for (Iterator<Imprint> all = imprints.values().iterator(); all.hasNext() && memoryUsed > goal; ) {
            Imprint imprint = all.next();
            if (unwanted.test(imprint)) {
                all.remove();
                memoryUsed -= memoryOf(imprint);
            }
        }
    }

    private static boolean isVisible(Imprint imprint, ScreenPixels screen) {
        try {
            return imprint.isVisible(screen);
        } catch (BusError e) {
            // The guest has put its screen where there is no memory.
            return false;
        }
    }

    private static int memoryOf(Imprint imprint) {
        return OVERHEAD_PER_CHARACTER + imprint.area();
    }
}
