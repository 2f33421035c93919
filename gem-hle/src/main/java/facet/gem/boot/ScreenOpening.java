package facet.gem.boot;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;

/** GEM's v_opnwk, made through trap #2. A GDOS opens no virtual workstation on a screen that it has not seen opened. */
final class ScreenOpening {
    private static final int RASTER_COORDINATES = 2;
    private static final int INTIN_WORDS = 11;
    private static final int ARRAYS = 5;
    private static final int ARRAY_BYTES = 0x100;

    private ScreenOpening() {}

    static void begin(Kernel kernel, Resolution resolution) {
        Memory memory = kernel.memory();
        // The parameter block, and after it the arrays. No program has asked for this buffer yet.
        int block = kernel.address(SystemRam.SCREEN_BUFFER);
        memory.clear(block, (ARRAYS + 1) * ARRAY_BYTES);
        for (int index = 0; index < ARRAYS; index++) {
            memory.writeLong(block + index * Integer.BYTES, array(block, index));
        }
        memory.writeWords(array(block, 0), VdiFunction.V_OPNWK.opcode(), 0, 0, INTIN_WORDS);
        int device = VdiCall.FIRST_SCREEN_DEVICE + resolution.mode();
        memory.writeWords(array(block, 1), device, 1, 1, 1, 1, 1, 1, 1, 1, 1, RASTER_COORDINATES);
        kernel.start(new GuestCall(kernel, kernel.address(Label.CALL_GEM), 0, VdiCall.TRAP_SELECTOR, 0, block));
    }

    private static int array(int block, int index) {
        return block + (index + 1) * ARRAY_BYTES;
    }
}
