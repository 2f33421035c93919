package facet.engine.log;

import facet.automation.log.Field;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.tos.memory.SystemVariables;
import java.util.List;

/** What Fsfirst or Fsnext has left in the DTA, which no argument points at: the way to it starts at the OS header. */
final class FoundFile {
    private static final int OS_VERSION = 0x02;
    private static final int P_RUN = 0x28;

    /** Older headers have no p_run. */
    private static final int TOS_1_02 = 0x102;

    private static final int P_DTA = 0x20;
    private static final int D_ATTRIB = 21;
    private static final int D_LENGTH = 26;
    private static final int D_FNAME = 30;
    private static final int NAME_BYTES = 14;

    private FoundFile() {}

    static List<Field> fields(Memory memory) {
        try {
            int header = memory.readLong(SystemVariables.SYSBASE);
            if (memory.readWord(header + OS_VERSION) < TOS_1_02) {
                return List.of();
            }
            int dta = memory.readLong(memory.readLong(memory.readLong(header + P_RUN)) + P_DTA);
            return List.of(
                    new Field("d_fname", ValueText.string(memory, dta + D_FNAME, NAME_BYTES)),
                    new Field("d_attrib", Integer.toString(memory.readByte(dta + D_ATTRIB))),
                    new Field("d_length", Integer.toString(memory.readLong(dta + D_LENGTH))));
        } catch (BusError wildPointer) {
            return List.of();
        }
    }
}
