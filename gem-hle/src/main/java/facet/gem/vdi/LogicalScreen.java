package facet.gem.vdi;

import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import facet.tos.raster.Surface;

/** The screen at _v_bas_ad. Programs move it and change its shape at any time, so it is looked up for each drawing. */
final class LogicalScreen {

    private final Memory memory;
    private final LineAVariables lineA;

    LogicalScreen(Memory memory, LineAVariables lineA) {
        this.memory = memory;
        this.lineA = lineA;
    }

    Surface surface() {
        int width = lineA.size(LineAVariables.V_REZ_HZ, LineAVariables.LONGEST_SIDE);
        int height = lineA.size(LineAVariables.V_REZ_VT, LineAVariables.LONGEST_SIDE);
        return new Surface(
                memory, memory.readLong(SystemVariables.V_BAS_AD), Surface.columnsFor(width), height, planes());
    }

    int planes() {
        return lineA.planes();
    }
}
