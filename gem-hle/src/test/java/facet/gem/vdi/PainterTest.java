package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Stroke;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiFunction;
import facet.tos.raster.WritingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In medium resolution, where pens 1, 2 and 3 have the pixel values 3, 1 and 2. */
class PainterTest {
    private static final int FRAME_CYCLES = 112_000;

    private final Rig rig = new Rig(Resolution.MEDIUM);
    private final Painter painter = rig.vdi.painter();

    @Test
    void fillsAndLinesStayInsideTheClipAndIgnoreTheWorkstation() {
        rig.set(VdiFunction.VSWR_MODE, 4);
        painter.setClip(new Rect(14, 1, 4, 3));
        painter.fill(new Rect(0, 0, 99, 99), FillPattern.SOLID, 2, WritingMode.REPLACE);
        painter.line(new Point(0, 2), new Point(99, 2), Stroke.SOLID, 9, WritingMode.REPLACE);
        painter.line(new Point(16, 0), new Point(16, 9), Stroke.SOLID, 0, WritingMode.XOR);

        assertThat(rig.picture(new Rect(13, 0, 6, 5)))
                .containsExactly("......", ".1121.", ".33.3.", ".1121.", "......");
    }

    @ParameterizedTest
    @EnumSource
    void textShowsTheFontsGlyphs(SystemFont font) {
        painter.text(new Point(13, 5), "Aä", font, 3, WritingMode.REPLACE);

        Rect second = new Rect(13 + font.cellWidth(), 5, font.cellWidth(), font.cellHeight());
        assertThat(rig.picture(second)).isEqualTo(rows(font.glyph(0x84), "2", "."));
        assertThat(rig.heard)
                .containsExactly(List.of("Aä", second.union(second.translate(-font.cellWidth(), 0)), painter.clip()));
    }

    @Test
    void anImageDrawsOnlyItsSetBits() {
        painter.fill(new Rect(0, 0, 99, 99), FillPattern.SOLID, 3, WritingMode.REPLACE);
        painter.image(new Point(7, 3), Icon.DISK.data(), 2);
        rig.poke(Rig.FREE_RAM, 0x8001, 0xFFFF, 0x4000, 0x4000);
        painter.image(new Point(45, 3), Rig.FREE_RAM, 18, 2, 0);

        assertThat(rig.picture(new Rect(7, 3, 32, 32))).isEqualTo(rows(Icon.DISK.data(), "1", "2"));
        assertThat(rig.picture(new Rect(45, 3, 19, 2))).containsExactly(".22222222222222...2", "2.222222222222222.2");
    }

    @Test
    void aMoveMayOverlapItselfAndStartOffTheScreen() {
        painter.image(Point.ORIGIN, Icon.TRASH.data(), 1);
        painter.move(new Rect(-5, -5, 37, 37), new Point(-2, 2));

        assertThat(rig.picture(new Rect(3, 7, 32, 32))).isEqualTo(rows(Icon.TRASH.data(), "3", "."));
        assertThat(rig.heard).containsExactly(List.of(new Rect(0, 0, 32, 32), new Point(3, 7)));
    }

    @Test
    void restorePutsBackTheAreaAndNothingBesideIt() {
        Rect area = new Rect(15, -1, 2, 3);
        painter.fill(new Rect(16, 0, 9, 1), FillPattern.SOLID, 2, WritingMode.REPLACE);
        byte[] saved = painter.save(area);
        painter.fill(new Rect(0, 0, 99, 99), FillPattern.SOLID, 1, WritingMode.REPLACE);
        painter.setClip(Rect.EMPTY);
        painter.restore(area, saved);

        assertThat(rig.picture(new Rect(14, 0, 4, 3))).containsExactly("3.13", "3..3", "3333");
    }

    @Test
    void theWholeScreenIsFilledInAFewFrames() {
        rig.meter.take();
        painter.fill(rig.lineA.screen(), FillPattern.pattern(4), 1, WritingMode.REPLACE);
        assertThat(rig.meter.take()).isBetween(1L * FRAME_CYCLES, 4L * FRAME_CYCLES);
    }

    private static List<String> rows(Bitmap bitmap, String set, String clear) {
        return IntStream.range(0, bitmap.height())
                .mapToObj(y -> IntStream.range(0, bitmap.width())
                        .mapToObj(x -> bitmap.isSet(x, y) ? set : clear)
                        .collect(Collectors.joining()))
                .toList();
    }
}
