package facet.automation.trap;

import facet.m68k.Cpu;

/** Hears of the calls that loaded programs make. It is called in the middle of an instruction, and must not throw. */
public interface TrapListener {
    /** The system has yet to see the call, so its inputs are untouched. */
    void called(SystemCall call);

    /** The program is about to go on, so the outputs are in place. Some calls never return. */
    void returned(SystemCall call);

    /** A Line-A instruction, whose opcode is 0 to 15. Its arguments are variables and registers; no return follows. */
    default void calledLineA(SystemCall call, Cpu cpu) {}
}
