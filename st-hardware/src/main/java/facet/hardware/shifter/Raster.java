package facet.hardware.shifter;

import facet.hardware.bus.MemoryMap;
import facet.hardware.bus.Mmu;
import facet.hardware.glue.FrameTiming;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import java.util.Arrays;

/**
 * One frame while it is being drawn. Progress is counted in cycles of display enable: a word is fetched every four,
 * and each is one, two or four pixels, so every mode has the same 64,000 cycles.
 *
 * <p>A frame that is partly in low and partly in medium resolution comes out in medium. What the monitor cannot show
 * stays black.
 */
final class Raster {
    private static final int PIXELS_PER_WORD = 16;

    private final Mmu mmu;
    private final Shifter shifter;
    private final int base;
    private final Monitor monitor;
    private final FrameTiming timing;
    private final boolean monitorInSync;
    private final Border border;

    private Resolution resolution;
    private int[] pixels;
    private int cyclesDrawn;

    Raster(Mmu mmu, Shifter shifter, int base, Monitor monitor, FrameTiming timing) {
        this.mmu = mmu;
        this.shifter = shifter;
        this.base = base;
        this.monitor = monitor;
        this.timing = timing;
        monitorInSync = (monitor == Monitor.MONOCHROME) == (timing == FrameTiming.HZ_71);
        resolution = monitor == Monitor.MONOCHROME ? Resolution.HIGH : Resolution.LOW;
        pixels = new int[pixelCount(resolution)];
        border = new Border(timing, resolution.height());
    }

    /** Draws on to this position in the frame with the shifter's present settings and the present contents of RAM. */
    void drawUpTo(long position) {
        border.drawUpTo(position, borderRgb());
        drawPicture(timing.displayCyclesBefore(position));
    }

    /** A monochrome monitor is blanked outside the picture. */
    private int borderRgb() {
        boolean shown = monitorInSync && monitor == Monitor.COLOUR && shifter.resolution() != Resolution.HIGH;
        return shown ? shifter.rgb()[0] : Shifter.BLACK;
    }

    private void drawPicture(int cycles) {
        if (cycles <= cyclesDrawn) {
            return;
        }
        Resolution mode = shifter.resolution();
        if (monitorInSync && mode.monitor() == monitor) {
            if (mode.width() > resolution.width()) {
                widen();
            }
            int pixelsPerCycle = pixelCount(mode) / FrameTiming.DISPLAY_CYCLES;
            draw(mode, cyclesDrawn * pixelsPerCycle, cycles * pixelsPerCycle);
        }
        cyclesDrawn = cycles;
    }

    Frame finish() {
        drawPicture(FrameTiming.DISPLAY_CYCLES);
        int[] colours = border.finish(borderRgb());
        int width = Frame.wholeWidth(resolution);
        int top = Frame.top(resolution);
        int[] whole = new int[width * Frame.wholeHeight(resolution)];
        for (int row = 0; row < Frame.wholeHeight(resolution); row++) {
            int y = row - top;
            int rgb = colours[Math.min(y + Frame.BORDER_LINES, colours.length - 1)];
            Arrays.fill(whole, row * width, (row + 1) * width, rgb);
            if (y >= 0 && y < resolution.height()) {
                int at = row * width + Frame.left(resolution);
                System.arraycopy(pixels, y * resolution.width(), whole, at, resolution.width());
            }
        }
        return Frame.withBorder(resolution, whole);
    }

    private void draw(Resolution mode, int from, int to) {
        int[] colours = shifter.rgb();
        int planes = mode.planes();
        boolean doubled = mode != resolution;
        int pixel = from;
        while (pixel < to) {
            int group = pixel / PIXELS_PER_WORD;
            long values = fetchGroup(base + group * planes * 2, planes);
            int end = Math.min(to, (group + 1) * PIXELS_PER_WORD);
            for (values <<= 4 * (pixel % PIXELS_PER_WORD); pixel < end; pixel++, values <<= 4) {
                int rgb = colours[(int) (values >>> 60)];
                if (doubled) {
                    pixels[2 * pixel] = rgb;
                    pixels[2 * pixel + 1] = rgb;
                } else {
                    pixels[pixel] = rgb;
                }
            }
        }
    }

    /** The values of sixteen pixels, four bits each, with the leftmost at the top. */
    private long fetchGroup(int address, int planes) {
        long values = 0;
        for (int plane = 0; plane < planes; plane++) {
            int at = (address + 2 * plane) % MemoryMap.RAM_SPACE_END;
            values |= spread(mmu.readWord(at)) << plane;
        }
        return values;
    }

    /** Moves bit n of a word to bit 4n. */
    private static long spread(int word) {
        long bits = word;
        bits = (bits | bits << 24) & 0x000000FF000000FFL;
        bits = (bits | bits << 12) & 0x000F000F000F000FL;
        bits = (bits | bits << 6) & 0x0303030303030303L;
        return (bits | bits << 3) & 0x1111111111111111L;
    }

    private void widen() {
        int[] narrow = pixels;
        resolution = Resolution.MEDIUM;
        pixels = new int[pixelCount(resolution)];
        for (int i = 0; i < 2 * cyclesDrawn; i++) {
            pixels[i] = narrow[i / 2];
        }
    }

    private static int pixelCount(Resolution resolution) {
        return resolution.width() * resolution.height();
    }
}
