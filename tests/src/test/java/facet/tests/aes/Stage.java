package facet.tests.aes;

import static facet.tests.differential.Opcodes.TRAP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Makes the screens of the two systems comparable. */
final class Stage {
    private static final int M_OFF = 256;
    private static final int FORM_HEIGHT = 82;
    private static final int DAT_TABLE = 76;
    private static final int NEXT_FONT = 84;

    /** Above all that {@link Probe#block} hands out here. */
    private static final int GLYPHS = Probe.END_OF_DATA - 0x4000;

    private Stage() {}

    /** Hides the pointer, gives the system our glyphs, and fills the screen with a pattern that shows what is drawn. */
    static void prepare(Probe probe) {
        probe.aes(AesFunction.GRAF_MOUSE, 1, Words.of(M_OFF), 0);
        int ring = probe.run(Words.of(), 0xA000)[0] + LineAVariables.FONT_RING;
        int medium = probe.memory.readLong(ring + 4);
        replaceGlyphs(probe, probe.memory.readLong(ring), SystemFont.SMALL);
        replaceGlyphs(probe, medium, SystemFont.MEDIUM);
        replaceGlyphs(probe, probe.memory.readLong(medium + NEXT_FONT), SystemFont.LARGE);
        wipe(probe);
    }

    static void wipe(Probe probe) {
        int[] words = new int[16_000];
        Arrays.setAll(words, i -> i % 3 == 0 ? 0x0F0F : 0x3C00);
        probe.memory.writeWords(probe.memory.readLong(SystemVariables.V_BAS_AD), words);
    }

    /** Notes the screen, apart from the pointer's surroundings and the given areas. */
    static void noteScreenBut(Probe probe, Rect... ignored) {
        Pixels screen = probe.screen();
        Point pointer = probe.lineA.pointer();
        List<Rect> holes = new ArrayList<>(List.of(ignored));
        holes.add(new Rect(pointer.x() - 1, pointer.y() - 1, 18, 18));
        CRC32 crc = new CRC32();
        for (int y = 0; y < probe.resolution.height(); y++) {
            int[] row = new int[probe.resolution.width()];
            int line = y;
            Arrays.setAll(row, x -> screen.at(x, line));
            for (Rect hole : holes) {
                Rect cut = hole.intersect(new Rect(0, y, row.length, 1));
                if (!cut.isEmpty()) {
                    Arrays.fill(row, cut.x(), cut.right(), 0);
                }
            }
            for (int pixel : row) {
                crc.update(pixel);
            }
        }
        probe.note("screen", Long.toHexString(crc.getValue()));
    }

    /** Code that makes a call through trap #2, with these arrays after its control array. */
    static int[] gemCall(Probe probe, int kind, int[] control, int[]... arrays) {
        int[] block = longs(probe.block(join(control, new int[12])));
        for (int[] array : arrays) {
            block = join(block, longs(probe.block(join(array, new int[16]))));
        }
        // move.l #block,d1; move.w #kind,d0; trap #2
        return join(Words.of(0x223C), longs(probe.block(block)), Words.of(0x303C, kind, TRAP + 2));
    }

    /** Both systems keep their font headers in RAM. */
    private static void replaceGlyphs(Probe probe, int header, SystemFont font) {
        assertThat(probe.memory.readWord(header + FORM_HEIGHT)).isEqualTo(font.cellHeight());
        int rowBytes = 256 * font.cellWidth() / 8;
        byte[] form = new byte[rowBytes * font.cellHeight()];
        for (int y = 0; y < font.cellHeight(); y++) {
            for (int x = 0; x < rowBytes * 8; x++) {
                if (font.glyph(x / font.cellWidth()).isSet(x % font.cellWidth(), y)) {
                    form[y * rowBytes + x / 8] |= (byte) (0x80 >> x % 8);
                }
            }
        }
        int address = GLYPHS + font.ordinal() * 0x1000;
        probe.memory.writeBytes(address, form);
        probe.memory.writeLong(header + DAT_TABLE, address);
    }
}
