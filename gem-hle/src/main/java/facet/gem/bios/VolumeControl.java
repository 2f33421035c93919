package facet.gem.bios;

import facet.gem.kernel.Kernel;
import facet.hardware.IoAddress;

/** The STE's LMC1992, which a reset does not reach. */
final class VolumeControl {
    private static final int ELEVEN_BITS = 0x7FF;

    /** Full volume, also on the left and the right; flat treble and bass; the YM2149 mixed in. */
    private static final int[] COMMANDS = {0x4E8, 0x554, 0x514, 0x486, 0x446, 0x401};

    /** A little more than the Microwire takes to send one. */
    private static final int COMMAND_CYCLES = 160;

    private VolumeControl() {}

    static void start(Kernel kernel) {
        kernel.memory().writeWord(IoAddress.MICROWIRE_MASK, ELEVEN_BITS);
        for (int command : COMMANDS) {
            kernel.memory().writeWord(IoAddress.MICROWIRE_DATA, command);
            kernel.cpu().spend(COMMAND_CYCLES);
        }
    }
}
