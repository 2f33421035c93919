package facet.gem.vdi;

import static facet.gem.vdi.ColourLevels.FULL_INTENSITY;
import static facet.math.Limits.clamp;

import facet.gem.vdi.raster.Ink;
import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.WritingMode;
import java.util.Arrays;

/** The pens: which pixel value each draws, and the colour in that value's register. Intensities are 0 to 1000. */
final class Palette {
    private static final int WHITE = 0;
    static final int BLACK = 1;
    private static final int GUNS = 3;
    private static final int BITS_PER_GUN = 4;

    /** Black sets every plane, so that inverting swaps black and white. */
    private static final int[] PIXEL_OF_PEN = {0, 15, 1, 2, 4, 6, 3, 5, 7, 8, 9, 10, 12, 14, 11, 13};

    /** In an ST's bits: white, black, red, green, blue, cyan, yellow, magenta, two greys, and the six hues lighter. */
    private static final int[] DEFAULT_COLOUR_OF_PEN = {
        0x777, 0x000, 0x700, 0x070, 0x007, 0x077, 0x770, 0x707,
        0x555, 0x333, 0x733, 0x373, 0x337, 0x377, 0x773, 0x737
    };

    private final Memory memory;
    private final LineAVariables lineA;
    private final LogicalScreen screen;
    private final ColourLevels levels;

    Palette(Memory memory, LineAVariables lineA, LogicalScreen screen, ColourLevels levels) {
        this.levels = levels;
        this.memory = memory;
        this.lineA = lineA;
        this.screen = screen;
    }

    void reset() {
        for (int pen = 0; pen < PIXEL_OF_PEN.length; pen++) {
            memory.writeWord(register(PIXEL_OF_PEN[pen]), colourOf(defaultOf(pen)));
            lineA.setWords(requestOf(pen), defaultOf(pen));
        }
        // With fewer planes, black takes the register of a pen that the resolution lacks.
        memory.writeWord(register(pixelOf(BLACK)), DEFAULT_COLOUR_OF_PEN[BLACK]);
    }

    int pens() {
        return 1 << screen.planes();
    }

    /** Black stands in for a pen that the resolution lacks. */
    int validPen(int pen) {
        return exists(pen) ? pen : BLACK;
    }

    int pixelOf(int pen) {
        return PIXEL_OF_PEN[validPen(pen)] % pens();
    }

    int penOf(int pixel) {
        for (int pen = 0; pen < pens(); pen++) {
            if (pixelOf(pen) == pixel) {
                return pen;
            }
        }
        return BLACK;
    }

    Ink ink(int pen, WritingMode mode) {
        return new Ink(pixelOf(pen), mode);
    }

    /** vs_color. */
    void setColour(VdiCall call) {
        int pen = call.intin(0);
        if (!exists(pen)) {
            return;
        }
        int[] request = {call.intin(1), call.intin(2), call.intin(3)};
        lineA.setWords(requestOf(pen), request);
        if (screen.planes() == 1) {
            setMonochrome(pen, request);
            return;
        }
        memory.writeWord(register(pixelOf(pen)), colourOf(request));
    }

    private int colourOf(int[] intensities) {
        int colour = 0;
        for (int intensity : intensities) {
            colour = colour << BITS_PER_GUN | levels.bitsOf(clamp(intensity, 0, FULL_INTENSITY));
        }
        return colour;
    }

    /**
     * Register 0 alone decides between a normal and an inverted picture. Only near black and near white count, and
     * either one for pen 1 makes the picture normal.
     */
    private void setMonochrome(int pen, int[] request) {
        boolean dark = Arrays.stream(request).allMatch(intensity -> intensity < levels.margin());
        boolean bright = Arrays.stream(request).allMatch(intensity -> intensity >= FULL_INTENSITY - levels.margin());
        if (dark || bright) {
            memory.writeWord(register(0), colourOf(defaultOf(dark && pen == WHITE ? BLACK : WHITE)));
        }
    }

    /** vq_color. */
    void inquireColour(VdiCall call) {
        int pen = call.intin(0);
        if (!exists(pen)) {
            call.returnInts(-1, 0, 0, 0);
            return;
        }
        boolean realized = call.intin(1) != 0;
        int[] rgb = realized
                ? intensities(memory.readWord(register(pixelOf(pen))), levels)
                : lineA.words(requestOf(pen), GUNS);
        call.returnInts(pen, rgb[0], rgb[1], rgb[2]);
    }

    private boolean exists(int pen) {
        return pen >= 0 && pen < pens();
    }

    private static int[] defaultOf(int pen) {
        return intensities(DEFAULT_COLOUR_OF_PEN[pen], ColourLevels.ST);
    }

    private static int[] intensities(int colour, ColourLevels levels) {
        int[] rgb = new int[GUNS];
        for (int gun = 0; gun < GUNS; gun++) {
            rgb[gun] = levels.intensityOf(colour >> (BITS_PER_GUN * (GUNS - 1 - gun)));
        }
        return rgb;
    }

    private static int requestOf(int pen) {
        return LineAVariables.REQ_COL + pen * GUNS * Short.BYTES;
    }

    private static int register(int pixel) {
        return IoAddress.PALETTE + pixel * Short.BYTES;
    }
}
