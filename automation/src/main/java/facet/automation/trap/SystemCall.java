package facet.automation.trap;

import facet.gem.gemdos.LoadedProgram;
import facet.state.State;

/**
 * One call that a loaded program has made.
 *
 * @param address that of the trap instruction
 * @param arguments for the VDI and the AES the parameter block's address; otherwise that of the first argument on the
 *     stack after the opcode. What it points at is the guest's, and may be wild
 */
public record SystemCall(Kind kind, int opcode, LoadedProgram program, int address, int arguments) {
    /** Stands in for a call that is yet to be restored. */
    public static final SystemCall BLANK = new SystemCall(Kind.GEMDOS, 0, new LoadedProgram("", 0, 0, 0), 0, 0);

    /** The part of the system that was called. */
    public enum Kind {
        VDI,
        AES,
        GEMDOS,
        BIOS,
        XBIOS
    }

    public SystemCall exchange(State state) {
        return new SystemCall(
                state.choice(kind),
                state.int32(opcode),
                new LoadedProgram(
                        state.text(program.name()),
                        state.int32(program.basepage()),
                        state.int32(program.end()),
                        state.int32(program.serial())),
                state.int32(address),
                state.int32(arguments));
    }
}
