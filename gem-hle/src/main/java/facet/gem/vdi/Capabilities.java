package facet.gem.vdi;

import facet.gem.art.SystemFont;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.PixelShape;
import facet.gem.vdi.text.Effects;
import facet.gem.vdi.workstation.LineAttributes;
import facet.gem.vdi.workstation.MarkerAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiCall;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;
import facet.tos.memory.LineAVariables;
import java.util.Arrays;
import java.util.stream.Stream;

/** What the screen is and can do, as the Line-A variables hold it and the inquiries report it. */
final class Capabilities {
    /** The most points that one call may pass. */
    static final int MOST_VERTICES = 512;

    private static final int TABLE_WORDS = 45;
    private static final int SIZE_WORDS = 12;

    // Indices into DEV_TAB and INQ_TAB.
    private static final int PIXEL_WIDTH = 3;
    private static final int PIXEL_HEIGHT = 4;
    private static final int CLIPPING = 19;
    private static final int[] BASIC_BY_RESOLUTION = {0, 1, PIXEL_WIDTH, PIXEL_HEIGHT, 13, 35, 39};
    private static final int[] EXTENDED_BY_RESOLUTION = {4, 5};

    private static final int PIXEL_HEIGHT_MICRONS = 372;

    /** The numbers of the generalized primitives. */
    private static final int[] PRIMITIVES = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

    /** The attributes that each draws with: 0 line, 2 text, 3 fill. */
    private static final int[] PRIMITIVE_ATTRIBUTES = {3, 0, 3, 3, 3, 0, 3, 0, 3, 2};

    private final LineAVariables lineA;
    private final SystemFonts fonts;
    private final ColourLevels levels;

    Capabilities(LineAVariables lineA, SystemFonts fonts, ColourLevels levels) {
        this.levels = levels;
        this.lineA = lineA;
        this.fonts = fonts;
    }

    void install(Resolution resolution) {
        lineA.setWords(LineAVariables.DEV_TAB, basicTable(resolution));
        lineA.setWords(LineAVariables.INQ_TAB, Arrays.copyOf(extendedTable(resolution), TABLE_WORDS));
        lineA.setWords(LineAVariables.SIZ_TAB, sizes());
        describe(resolution);
    }

    /** Leaves alone the entries that all resolutions share, where early STOS keeps the state of the buttons. */
    void describe(Resolution resolution) {
        int bytesPerRow = resolution.width() * resolution.planes() / Byte.SIZE;
        lineA.setWords(LineAVariables.PLANES, resolution.planes());
        lineA.setWords(LineAVariables.WIDTH, bytesPerRow);
        lineA.setWords(LineAVariables.BYTES_LIN, bytesPerRow);
        lineA.setWords(LineAVariables.V_REZ_HZ, resolution.width());
        lineA.setWords(LineAVariables.V_REZ_VT, resolution.height());
        update(LineAVariables.DEV_TAB, basicTable(resolution), BASIC_BY_RESOLUTION);
        update(LineAVariables.INQ_TAB, extendedTable(resolution), EXTENDED_BY_RESOLUTION);
        fonts.chooseDefault(resolution);
    }

    private void update(int table, int[] values, int[] indices) {
        for (int index : indices) {
            lineA.setWords(table + index * Short.BYTES, values[index]);
        }
    }

    /** The output of v_opnvwk. */
    void report(VdiCall call) {
        call.returnInts(lineA.words(LineAVariables.DEV_TAB, TABLE_WORDS));
        call.returnPoints(lineA.words(LineAVariables.SIZ_TAB, SIZE_WORDS));
    }

    /** vq_extnd. */
    void inquire(VdiCall call, Workstation station) {
        if (call.intin(0) == 0) {
            report(call);
            return;
        }
        int[] table = lineA.words(LineAVariables.INQ_TAB, TABLE_WORDS);
        table[CLIPPING] = station.isClipping() ? 1 : 0;
        call.returnInts(table);
        Rect clip = station.clipOn(lineA.screen());
        call.returnPoints(
                Arrays.copyOf(new int[] {clip.x(), clip.y(), clip.right() - 1, clip.bottom() - 1}, SIZE_WORDS));
    }

    PixelShape pixel() {
        int[] table = lineA.words(LineAVariables.DEV_TAB, PIXEL_HEIGHT + 1);
        return new PixelShape(table[PIXEL_WIDTH], table[PIXEL_HEIGHT]);
    }

    int lastColumn() {
        return lineA.word(LineAVariables.DEV_TAB);
    }

    private int[] sizes() {
        FontHeader smallest = fonts.inRom(SystemFont.SMALL);
        FontHeader largest = fonts.inRom(SystemFont.LARGE);
        return new int[] {
            smallest.metric(Metric.MAX_CHAR_WIDTH),
            smallest.metric(Metric.TOP),
            largest.metric(Metric.MAX_CHAR_WIDTH),
            largest.metric(Metric.TOP),
            1, // the thinnest line
            0,
            LineAttributes.WIDEST,
            0,
            MarkerAttributes.UNIT_WIDTH,
            MarkerAttributes.UNIT_HEIGHT,
            MarkerAttributes.UNIT_WIDTH * MarkerAttributes.LARGEST_SCALE,
            MarkerAttributes.UNIT_HEIGHT * MarkerAttributes.LARGEST_SCALE
        };
    }

    private int[] basicTable(Resolution resolution) {
        boolean colour = resolution != Resolution.HIGH;
        int pixelWidthMicrons =
                switch (resolution) {
                    case LOW -> 338;
                    case MEDIUM -> 169;
                    case HIGH -> PIXEL_HEIGHT_MICRONS;
                };
        int[] screen = {
            resolution.width() - 1,
            resolution.height() - 1,
            0, // scales exactly
            pixelWidthMicrons,
            PIXEL_HEIGHT_MICRONS,
            SystemFont.values().length,
            LineAttributes.TYPES,
            0, // any line width
            MarkerAttributes.TYPES,
            MarkerAttributes.LARGEST_SCALE,
            1, // faces
            FillPattern.PATTERNS,
            FillPattern.HATCHES,
            1 << resolution.planes(), // pens
            PRIMITIVES.length
        };
        int[] abilities = {
            colour ? 1 : 0,
            1, // rotates text
            1, // fills areas
            0, // has no cell arrays
            colour ? levels.colours() : 2, // colours to choose from
            2, // the locator: the keyboard and one more
            1, // valuator devices
            1, // choice devices
            1, // string devices
            2 // does input and output
        };
        return Stream.of(screen, PRIMITIVES, PRIMITIVE_ATTRIBUTES, abilities)
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    private static int[] extendedTable(Resolution resolution) {
        return new int[] {
            4, // text and graphics share one picture
            1, // background colours
            Effects.SUPPORTED,
            0, // does not scale rasters
            resolution.planes(),
            resolution == Resolution.HIGH ? 0 : 1, // has a colour lookup table
            50, // small raster copies in a second
            1, // has seed fill
            1, // rotates text by quarter turns
            4, // writing modes
            2, // input modes
            1, // aligns text
            0, // no inking
            0, // no rubber-banding
            MOST_VERTICES,
            -1, // no limit on intin
            1 // mouse buttons
        };
    }
}
