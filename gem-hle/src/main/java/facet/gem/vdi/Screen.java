package facet.gem.vdi;

import facet.gem.linea.LineAVariables;
import facet.gem.vdi.raster.Surface;
import facet.hardware.memory.Memory;

/** The logical screen. Programs move it and change its shape at any time, so it is looked up for each drawing. */
final class Screen {
    private static final int V_BAS_AD = 0x44E;

    // Wild variables must not make a screen that takes long to fill.
    private static final int MOST_PLANES = 4;
    private static final int LONGEST_SIDE = 1024;

    private final Memory memory;
    private final LineAVariables lineA;

    Screen(Memory memory, LineAVariables lineA) {
        this.memory = memory;
        this.lineA = lineA;
    }

    Surface surface() {
        int width = limited(lineA.word(LineAVariables.V_REZ_HZ), LONGEST_SIDE);
        int height = limited(lineA.word(LineAVariables.V_REZ_VT), LONGEST_SIDE);
        return new Surface(memory, memory.readLong(V_BAS_AD), Surface.columnsFor(width), height, planes());
    }

    int planes() {
        return limited(lineA.planes(), MOST_PLANES);
    }

    private static int limited(int value, int most) {
        return Math.min(Math.max(value, 1), most);
    }
}
