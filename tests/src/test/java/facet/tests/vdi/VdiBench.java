package facet.tests.vdi;

import facet.gem.art.FontRom;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.linea.LineAVariables;
import facet.gem.vdi.DrawingObserver;
import facet.gem.vdi.ScreenReader;
import facet.gem.vdi.Vdi;
import facet.gem.vdi.VdiCall;
import facet.hardware.Board;
import facet.hardware.memory.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.memory.Rom;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The VDI on a board whose CPU never runs, called as a program would call it. */
final class VdiBench implements DrawingObserver {
    static final int SCREEN = 0xF8000;
    static final int SCREEN_WORDS = 16_000;

    /** What the output arrays hold before a call. */
    static final int UNWRITTEN = 0x5A5A;

    private static final int V_BAS_AD = 0x44E;
    private static final int BLOCK = 0x4000;
    private static final int ARRAY_BYTES = 0x1000;

    record Answer(int handle, int[] ints, int[] points) {}

    record Text(String text, Rect cells) {}

    final Memory memory;
    final LineAVariables lineA;
    final Meter meter = new Meter();
    final List<Text> texts = new ArrayList<>();
    private final Vdi vdi;

    VdiBench(Resolution resolution) {
        FontRom fonts = new FontRom(Rom.BASE_192K);
        memory = new Board(RamSize.M1, resolution.monitor(), new Rom(Rom.BASE_192K, fonts.image())).memory();
        lineA = new LineAVariables(memory, 0x2000);
        memory.writeLong(V_BAS_AD, SCREEN);
        vdi = new Vdi(memory, lineA, fonts, meter, () -> 0, this);
        vdi.openScreen(resolution);
    }

    Answer call(Step.Call step) {
        int[] blank = new int[64];
        Arrays.fill(blank, UNWRITTEN);
        int[][] arrays = {step.contrl(), step.ints(), step.points(), blank, blank};
        for (int i = 0; i < arrays.length; i++) {
            memory.writeLong(BLOCK + Integer.BYTES * i, BLOCK + ARRAY_BYTES * (i + 1));
            poke(BLOCK + ARRAY_BYTES * (i + 1), arrays[i]);
        }
        vdi.call(BLOCK);
        VdiCall call = new VdiCall(memory, BLOCK);
        return new Answer(
                call.handle(),
                IntStream.range(0, call.intoutCount()).map(call::intout).toArray(),
                IntStream.range(0, 2 * call.ptsoutCount()).map(call::ptsout).toArray());
    }

    void poke(int address, int[] words) {
        for (int i = 0; i < words.length; i++) {
            memory.writeWord(address + Short.BYTES * i, words[i] & 0xFFFF);
        }
    }

    int pixel(int x, int y) {
        return new ScreenReader(memory, lineA).pixel(x, y);
    }

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {
        texts.add(new Text(text, cells));
    }

    @Override
    public void pixelsMoved(Rect from, Point to) {}
}
