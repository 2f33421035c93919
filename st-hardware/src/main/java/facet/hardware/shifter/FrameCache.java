package facet.hardware.shifter;

import facet.hardware.bus.MemoryMap;
import facet.hardware.bus.Mmu;
import facet.hardware.glue.FrameTiming;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import org.jspecify.annotations.Nullable;

/** Captures frames. While the picture stands still it hands out the same one: drawing is a window's main cost. */
final class FrameCache {
    private static final int SCREEN_WORDS = Video.SCREEN_BYTES / Short.BYTES;
    private static final int COLOURS = 16;

    private record Shot(int base, FrameTiming timing) {}

    private final Mmu mmu;
    private final Shifter shifter;
    private final Monitor monitor;
    private @Nullable Shot shot;

    /** There is one only once something has changed during the shot. */
    private @Nullable Raster raster;

    /** Whether the frame before was captured too. A single screenshot is not worth keeping. */
    private boolean filming;

    /** The last frame during which nothing changed. */
    private @Nullable Frame still;

    /** All that {@link #still} was drawn from: the screen's words, the colours, the mode and the timing. */
    private final char[] source = new char[SCREEN_WORDS + COLOURS + 2];

    FrameCache(Mmu mmu, Shifter shifter, Monitor monitor) {
        this.mmu = mmu;
        this.shifter = shifter;
        this.monitor = monitor;
    }

    void open(int base, FrameTiming timing) {
        shot = new Shot(base, timing);
        raster = null;
    }

    /** Something that the beam has shown up to this position is about to change. */
    void drawUpTo(long position) {
        if (shot != null) {
            raster = raster != null ? raster : rasterFor(shot);
            raster.drawUpTo(position);
        }
    }

    /** The frame, if one was being captured. */
    @Nullable
    Frame close() {
        Frame frame = shot == null ? null : frameOf(shot);
        filming = shot != null;
        shot = null;
        raster = null;
        return frame;
    }

    private Frame frameOf(Shot taken) {
        if (raster != null) {
            return raster.finish();
        }
        if (!filming) {
            return rasterFor(taken).finish();
        }
        if (noteSource(taken) || still == null) {
            still = rasterFor(taken).finish();
        }
        return still;
    }

    /** Returns whether it differs from the last. */
    private boolean noteSource(Shot taken) {
        int changes = 0;
        for (int i = 0; i < SCREEN_WORDS; i++) {
            changes |= note(i, mmu.readWord((taken.base + i * Short.BYTES) % MemoryMap.RAM_SPACE_END));
        }
        for (int i = 0; i < COLOURS; i++) {
            changes |= note(SCREEN_WORDS + i, shifter.readColour(i));
        }
        changes |= note(SCREEN_WORDS + COLOURS, shifter.readMode());
        changes |= note(SCREEN_WORDS + COLOURS + 1, taken.timing.ordinal());
        return changes != 0;
    }

    private int note(int index, int word) {
        int changedBits = source[index] ^ word;
        source[index] = (char) word;
        return changedBits;
    }

    private Raster rasterFor(Shot taken) {
        return new Raster(mmu, shifter, taken.base, monitor, taken.timing);
    }
}
