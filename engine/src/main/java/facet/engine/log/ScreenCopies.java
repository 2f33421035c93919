package facet.engine.log;

import facet.gem.geometry.Rect;
import facet.state.State;
import facet.state.StateValue;
import facet.state.Stateful;
import facet.tos.raster.Surface;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The parts of the screen that programs have saved in memory. They hold the system's own letters and window frames, so
 * their checksums would differ from system to system.
 */
final class ScreenCopies implements Stateful {
    private static final int MOST_KEPT = 64;

    /** Twice a screen, which leaves room for one that reaches over the edges. */
    private static final int MOST_WORDS = 32_000;

    private record Copy(int owner, PixelBlock place, ShortBuffer pixels) implements StateValue<Copy> {
        static final Copy BLANK = new Copy(0, PixelBlock.interleaved(0, 0, 0, Rect.EMPTY), ShortBuffer.allocate(0));

        @Override
        public Copy exchange(State state) {
            ByteBuffer bytes = ByteBuffer.allocate(pixels.capacity() * Short.BYTES);
            bytes.asShortBuffer().put(pixels.duplicate());
            ShortBuffer words =
                    ByteBuffer.wrap(state.blob("pixels", bytes.array())).asShortBuffer();
            Copy saved = new Copy(state.int32("owner", owner), state.value("place", place), words);
            if (saved.place.words() != words.capacity()) {
                throw new IllegalArgumentException("a copy of the screen has the wrong size");
            }
            return saved;
        }

        boolean holds(PixelBlock part, short[] partsPixels) {
            Rect area = place.area();
            if (!place.sharesRaster(part) || !area.contains(part.area())) {
                return false;
            }
            int columns = Surface.columnsFor(area.width());
            PixelBlock.Words saved =
                    (column, y, plane) -> pixels.get((plane * area.height() + y) * columns + column) & 0xFFFF;
            Rect inside = part.area().translate(-area.x(), -area.y());
            return Arrays.equals(partsPixels, PixelBlock.pixels(saved, inside, part.planes()));
        }
    }

    /** The latest first. */
    private final List<Copy> copies = new ArrayList<>();

    static boolean canKeep(PixelBlock place) {
        return place.words() <= MOST_WORDS;
    }

    void add(int owner, PixelBlock place, short[] pixels) {
        copies.removeIf(copy -> copy.place().sharesRaster(place)
                && place.area().contains(copy.place().area()));
        copies.add(0, new Copy(owner, place, ShortBuffer.wrap(pixels)));
        if (copies.size() > MOST_KEPT) {
            copies.remove(MOST_KEPT);
        }
    }

    /** Which of its owner's copies these pixels are an unchanged part of, from 1 for the latest; 0 for none. */
    int find(int owner, PixelBlock part, short[] pixels) {
        int age = 0;
        for (Copy copy : copies) {
            if (copy.owner() == owner) {
                age++;
                if (copy.holds(part, pixels)) {
                    return age;
                }
            }
        }
        return 0;
    }

    @Override
    public void exchange(State state) {
        state.values("copies", copies, Copy.BLANK);
    }
}
