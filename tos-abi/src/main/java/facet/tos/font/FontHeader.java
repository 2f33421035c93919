package facet.tos.font;

import static facet.math.Limits.clamp;

import facet.hardware.bus.Memory;
import facet.tos.memory.SystemVariables;
import facet.tos.raster.Stencil;
import facet.tos.raster.Surface;
import java.util.stream.IntStream;

/** A font in GEM's format (FONT_HDR) in guest memory. */
public record FontHeader(Memory memory, int address) {
    public static final int NAME_LENGTH = 32;
    public static final int BYTES = 88;

    /** A bit of the flags. */
    public static final int MONOSPACED = 8;

    private static final int MOTOROLA_FORMAT = 4;
    private static final int LAST_CODE = 255;

    private static final int FONT_ID = 0;
    private static final int POINT = 2;
    private static final int NAME = 4;
    private static final int FIRST_ADE = 36;
    private static final int LAST_ADE = 38;
    private static final int LIGHTEN = 62;
    private static final int SKEW = 64;
    private static final int FLAGS = 66;
    private static final int OFF_TABLE = 72;
    private static final int DAT_TABLE = 76;
    private static final int FORM_WIDTH = 80;
    private static final int FORM_HEIGHT = 82;
    private static final int NEXT_FONT = 84;

    /** No size counts for more, so that a wild header cannot ask for a huge glyph. */
    private static final int LARGEST_SIZE = 127;

    /** The same for the smear of thickened text, which multiplies the work on each pixel. */
    private static final int THICKEST = 7;

    /** The header's sizes in pixels. The first five are distances from the baseline. */
    public enum Metric {
        TOP(40),
        ASCENT(42),
        HALF(44),
        DESCENT(46),
        BOTTOM(48),
        MAX_CHAR_WIDTH(50),
        MAX_CELL_WIDTH(52),
        LEFT_OFFSET(54),
        RIGHT_OFFSET(56),
        THICKEN(58),
        UNDERLINE_SIZE(60);

        private final int offset;

        Metric(int offset) {
            this.offset = offset;
        }
    }

    /** Whether a font lies at that address at all: one in RAM, whose glyphs are in order and fit its form. */
    public boolean isWellFormed() {
        if (!isInRam(address) || !isInRam(offsetTable()) || !isInRam(form())) {
            return false;
        }
        int glyphs = lastCode() - firstCode() + 1;
        if (glyphs < 1 || lastCode() > LAST_CODE || formHeight() == 0) {
            return false;
        }
        int[] edges = IntStream.rangeClosed(0, glyphs)
                .map(i -> memory.readWord(offsetTable() + i * Short.BYTES))
                .toArray();
        return edges[glyphs] > 0
                && edges[glyphs] <= formWidth() * Byte.SIZE
                && IntStream.range(0, glyphs).allMatch(i -> edges[i] <= edges[i + 1]);
    }

    /** With room for the longest table of offsets. */
    private boolean isInRam(int start) {
        int end = memory.readLong(SystemVariables.PHYSTOP);
        return start % 2 == 0 && start > 0 && start < end - (LAST_CODE + 2) * Short.BYTES;
    }

    public int id() {
        return word(FONT_ID);
    }

    public int points() {
        return word(POINT);
    }

    /** The name's character codes, padded with zeros. */
    public int[] name() {
        int[] codes = new int[NAME_LENGTH];
        for (int i = 0; i < NAME_LENGTH && (i == 0 || codes[i - 1] != 0); i++) {
            codes[i] = memory.readByte(address + NAME + i);
        }
        return codes;
    }

    public int firstCode() {
        return word(FIRST_ADE);
    }

    public int lastCode() {
        return word(LAST_ADE);
    }

    public boolean has(int code) {
        return code >= firstCode() && code <= lastCode();
    }

    public int metric(Metric metric) {
        int size = size(word(metric.offset));
        return metric == Metric.THICKEN ? Math.min(size, THICKEST) : size;
    }

    public int offsetTable() {
        return memory.readLong(address + OFF_TABLE);
    }

    /** The address of the one picture that holds all glyphs side by side. */
    public int form() {
        return memory.readLong(address + DAT_TABLE);
    }

    /** In bytes. */
    public int formWidth() {
        return word(FORM_WIDTH);
    }

    public int formHeight() {
        return size(word(FORM_HEIGHT));
    }

    public FontHeader copyTo(int destination) {
        memory.writeBytes(destination, memory.readBytes(address, BYTES));
        return new FontHeader(memory, destination);
    }

    public void setNext(int header) {
        memory.writeLong(address + NEXT_FONT, header);
    }

    void setMetric(Metric metric, int pixels) {
        memory.writeWord(address + metric.offset, pixels);
    }

    public int flags() {
        return word(FLAGS);
    }

    public int lightenMask() {
        return word(LIGHTEN);
    }

    public int skewMask() {
        return word(SKEW);
    }

    /** A GDOS turns the header and the tables of a font file about, and leaves the picture to the driver. */
    public void toMotorolaFormat() {
        if ((flags() & MOTOROLA_FORMAT) == 0) {
            int first = form();
            int words = formWidth() * formHeight() / Short.BYTES;
            for (int i = 0; i < words; i++) {
                int at = first + i * Short.BYTES;
                memory.writeWord(at, Character.reverseBytes((char) memory.readWord(at)));
            }
            memory.writeWord(address + FLAGS, flags() | MOTOROLA_FORMAT);
        }
    }

    public boolean isMonospaced() {
        return (flags() & MONOSPACED) != 0;
    }

    /** 0 at the end of a chain. */
    public int next() {
        return memory.readLong(address + NEXT_FONT);
    }

    public int widthOf(int code) {
        int entry = offsetEntry(code);
        return size(memory.readWord(entry + Short.BYTES) - memory.readWord(entry));
    }

    public Stencil glyph(int code) {
        int left = memory.readWord(offsetEntry(code));
        int width = widthOf(code);
        Surface form = new Surface(memory, form(), formWidth() / Short.BYTES, formHeight(), 1);
        int first = Surface.columnOf(left);
        int last = Surface.columnOf(left + width - 1);
        return Stencil.ofWords(width, form.height(), (column, y) -> {
            int right = first + column < last ? form.word(first + column + 1, y, 0) : 0;
            return Surface.straddle(form.word(first + column, y, 0), right, left % Short.SIZE);
        });
    }

    /** A question mark stands in for a character that the font lacks. */
    private int offsetEntry(int code) {
        int shown = has(code) ? code : '?';
        return offsetTable() + Math.max(shown - firstCode(), 0) * Short.BYTES;
    }

    private int word(int offset) {
        return memory.readWord(address + offset);
    }

    private static int size(int pixels) {
        return clamp(pixels, 0, LARGEST_SIZE);
    }
}
