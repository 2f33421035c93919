package facet.gem.vdi;

import facet.gem.art.FontRom;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.memory.RamLayout;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.system.DrawingObserver;
import java.util.ArrayList;
import java.util.List;

/** A VDI with an open screen, and one set of arrays to call it with. */
final class Rig implements DrawingObserver {
    static final int V_BAS_AD = 0x44E;
    static final int SCREEN = 0x78000;
    static final int SCREEN_BYTES = 32_000;
    static final int FREE_RAM = 0x50000;

    static final int BLOCK = 0x3000;
    static final int CONTRL = 0x3100;
    static final int INTIN = 0x10000;
    static final int PTSIN = 0x20000;

    private static final FontRom FONTS = new FontRom(Rom.BASE_192K);
    private static final Rom ROM = new Rom(Rom.BASE_192K, FONTS.image());

    final Board board;
    final Memory memory;
    final LineAVariables lineA;
    final Meter meter = new Meter();
    final Vdi vdi;
    final List<List<Object>> heard = new ArrayList<>();
    int shiftKeys;
    int handle = 1;

    Rig(Resolution resolution) {
        board = new Board(RamSize.K512, resolution.monitor(), ROM);
        memory = board.memory();
        lineA = new LineAVariables(memory, 0x1000);
        Drivers drivers = new IdleDrivers(resolution, code -> {}) {
            @Override
            public int shiftKeys() {
                return shiftKeys;
            }
        };
        vdi = new Vdi(Model.ST, memory, lineA, FONTS, RamLayout.TODAY, meter, drivers, this);
        memory.writeLong(V_BAS_AD, SCREEN);
        pokeLongs(BLOCK, CONTRL, INTIN, PTSIN, 0x3200, 0x3400);
        vdi.openScreen(resolution);
    }

    VdiCall set(VdiFunction function, int... ints) {
        return call(function, ints);
    }

    VdiCall draw(VdiFunction function, int... coordinates) {
        return call(function, new int[0], coordinates);
    }

    VdiCall call(VdiFunction function, int[] ints, int... coordinates) {
        poke(INTIN, ints);
        poke(PTSIN, coordinates);
        return callWith(function.opcode(), coordinates.length / 2, -1, ints.length, -1, function.subOpcode(), handle);
    }

    VdiCall callWith(int... contrl) {
        poke(CONTRL, contrl);
        vdi.call(BLOCK);
        return new VdiCall(memory, BLOCK);
    }

    void setAddresses(int first, int second) {
        pokeLongs(CONTRL + 14, first, second);
    }

    void poke(int address, int... words) {
        memory.writeWords(address, words);
    }

    void pokeLongs(int address, int... longs) {
        for (int value : longs) {
            memory.writeLong(address, value);
            address += Integer.BYTES;
        }
    }

    byte[] screen() {
        return memory.readBytes(SCREEN, SCREEN_BYTES);
    }

    /** A row of text for each row of pixels, with a dot for 0 and otherwise a hexadecimal digit. */
    List<String> picture(Rect area) {
        ScreenReader reader = new ScreenReader(memory, lineA);
        List<String> rows = new ArrayList<>();
        for (int y = area.y(); y < area.bottom(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = area.x(); x < area.right(); x++) {
                row.append(".123456789abcdef".charAt(reader.pixel(x, y)));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {
        heard.add(List.of(text, cells, clip));
    }

    @Override
    public void pixelsMoved(Rect from, Point to) {
        heard.add(List.of(from, to));
    }
}
