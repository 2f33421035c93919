package facet.engine.trap;

import facet.m68k.Cpu;

/** Hears of Line-A calls too. Programs make one for each pixel, so no other listener pays for them. */
public interface LineAListener extends TrapListener {
    /** The opcode is 0 to 15, and the arguments are variables and registers. No return follows. */
    void calledLineA(SystemCall call, Cpu cpu);
}
