package facet.gem.vdi;

import facet.gem.art.FontRom;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Rect;
import facet.gem.linea.LineAVariables;
import facet.gem.memory.SystemRam;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.PixelShape;
import facet.gem.vdi.text.Effects;
import facet.gem.vdi.text.FontHeader;
import facet.gem.vdi.text.FontHeader.Metric;
import facet.gem.vdi.workstation.LineAttributes;
import facet.gem.vdi.workstation.MarkerAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.hardware.memory.Memory;
import facet.hardware.video.Resolution;
import java.util.Arrays;

/** What the screen is and can do, as the Line-A variables hold it and the inquiries report it. */
final class Device {
    /** The most points that one call may pass. */
    static final int MOST_VERTICES = 512;

    private static final int TABLE_WORDS = 45;
    private static final int SIZE_WORDS = 12;

    // Indices into DEV_TAB and INQ_TAB.
    private static final int PIXEL_WIDTH = 3;
    private static final int PIXEL_HEIGHT = 4;
    private static final int CLIPPING = 19;

    private static final int PIXEL_HEIGHT_MICRONS = 372;

    private final Memory memory;
    private final LineAVariables lineA;
    private final FontRom fonts;

    Device(Memory memory, LineAVariables lineA, FontRom fonts) {
        this.memory = memory;
        this.lineA = lineA;
        this.fonts = fonts;
    }

    void describe(Resolution resolution) {
        int bytesPerRow = resolution.width() * resolution.planes() / Byte.SIZE;
        lineA.setWords(LineAVariables.PLANES, resolution.planes());
        lineA.setWords(LineAVariables.WIDTH, bytesPerRow);
        lineA.setWords(LineAVariables.BYTES_LIN, bytesPerRow);
        lineA.setWords(LineAVariables.V_REZ_HZ, resolution.width());
        lineA.setWords(LineAVariables.V_REZ_VT, resolution.height());
        lineA.setWords(LineAVariables.DEV_TAB, capabilities(resolution));
        lineA.setWords(LineAVariables.INQ_TAB, Arrays.copyOf(extendedCapabilities(resolution), TABLE_WORDS));
        lineA.setWords(LineAVariables.SIZ_TAB, sizes());
        SystemFont standard = resolution == Resolution.HIGH ? SystemFont.LARGE : SystemFont.MEDIUM;
        lineA.setLongWord(LineAVariables.DEF_FONT, installed(standard));
        lineA.setLongWord(LineAVariables.CUR_FONT, installed(standard));
        setConsoleFont(header(standard));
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

    /** The headers are in RAM, as in TOS, where programs point them at glyphs of their own. */
    void installFonts() {
        for (SystemFont font : SystemFont.values()) {
            header(font).copyTo(installed(font)).setNext(font == SystemFont.MEDIUM ? installed(SystemFont.LARGE) : 0);
        }
        int[] chains = {installed(SystemFont.SMALL), installed(SystemFont.MEDIUM), 0, 0};
        for (int i = 0; i < chains.length; i++) {
            lineA.setLongWord(LineAVariables.FONT_RING + i * Integer.BYTES, chains[i]);
        }
        lineA.setWords(LineAVariables.FONT_COUNT, 1);
    }

    /** Also v_fontinit. */
    void setConsoleFont(FontHeader font) {
        Rect screen = lineA.screen();
        int height = Math.max(font.formHeight(), 1);
        lineA.setWords(LineAVariables.V_CEL_HT, height);
        lineA.setWords(LineAVariables.V_CEL_MX, screen.width() / Math.max(font.metric(Metric.MAX_CELL_WIDTH), 1) - 1);
        lineA.setWords(LineAVariables.V_CEL_MY, screen.height() / height - 1);
        lineA.setWords(LineAVariables.V_CEL_WR, lineA.word(LineAVariables.WIDTH) * height);
        lineA.setLongWord(LineAVariables.V_FNT_AD, font.form());
        lineA.setWords(LineAVariables.V_FNT_ST, font.firstCode());
        lineA.setWords(LineAVariables.V_FNT_ND, font.lastCode());
        lineA.setWords(LineAVariables.V_FNT_WD, font.formWidth());
        lineA.setLongWord(LineAVariables.V_OFF_AD, font.offsetTable());
    }

    static int installed(SystemFont font) {
        return SystemRam.FONT_HEADERS + font.ordinal() * FontHeader.BYTES;
    }

    private FontHeader header(SystemFont font) {
        return new FontHeader(memory, fonts.header(font));
    }

    private int[] sizes() {
        FontHeader smallest = header(SystemFont.SMALL);
        FontHeader largest = header(SystemFont.LARGE);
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

    private static int[] capabilities(Resolution resolution) {
        boolean colour = resolution != Resolution.HIGH;
        int pixelWidthMicrons =
                switch (resolution) {
                    case LOW -> 338;
                    case MEDIUM -> 169;
                    case HIGH -> PIXEL_HEIGHT_MICRONS;
                };
        // spotless:off
        return new int[] {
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
            10, // generalized primitives
            1,
            2,
            3,
            4,
            5,
            6,
            7,
            8,
            9,
            10, // their numbers
            3,
            0,
            3,
            3,
            3,
            0,
            3,
            0,
            3,
            2, // their attributes: 0 line, 2 text, 3 fill
            colour ? 1 : 0,
            1,
            1,
            0, // rotates text, fills areas, has no cell arrays
            colour ? 512 : 2, // colours to choose from
            2,
            1,
            1,
            1, // locator, valuator, choice and string devices
            2 // does input and output
        };
        // spotless:on
    }

    private static int[] extendedCapabilities(Resolution resolution) {
        // spotless:off
        return new int[] {
            4, // text and graphics share one picture
            1, // background colours
            Effects.SUPPORTED,
            0, // does not scale rasters
            resolution.planes(),
            resolution == Resolution.HIGH ? 0 : 1, // has a colour lookup table
            50, // small raster copies in a second
            1,
            1, // has seed fill; rotates text by quarter turns
            4,
            2, // writing modes; input modes
            1,
            0,
            0, // aligns text; no inking, no rubber-banding
            MOST_VERTICES,
            -1, // no limit on intin
            1 // mouse buttons
        };
        // spotless:on
    }
}
