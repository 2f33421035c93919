package facet.gem.kernel;

import facet.m68k.Cpu;
import facet.state.State;
import facet.state.Stateful;

/** The CPU's registers, set aside while something else runs. There is no PC: system code resumes in one place. */
public final class Registers implements Stateful {
    private static final int DATA_REGISTERS = 8;
    private static final int ADDRESS_REGISTERS_BELOW_SP = 7;

    private static final int SCRATCH_REGISTERS = 3;

    private final int[] data = new int[DATA_REGISTERS];
    private final int[] address = new int[ADDRESS_REGISTERS_BELOW_SP];
    private int usp;
    private int ssp;
    private int sr;

    /** All zero, but for the status register and the stack pointers. */
    public Registers(int sr, int usp, int ssp) {
        this.sr = sr;
        this.usp = usp;
        this.ssp = ssp;
    }

    public void takeFrom(Cpu cpu) {
        for (int n = 0; n < data.length; n++) {
            data[n] = cpu.d(n);
        }
        for (int n = 0; n < address.length; n++) {
            address[n] = cpu.a(n);
        }
        usp = cpu.usp();
        ssp = cpu.ssp();
        sr = cpu.sr();
    }

    public void giveTo(Cpu cpu) {
        for (int n = 0; n < data.length; n++) {
            cpu.setD(n, data[n]);
        }
        for (int n = 0; n < address.length; n++) {
            cpu.setA(n, address[n]);
        }
        cpu.setSr(sr);
        cpu.setUsp(usp);
        cpu.setSsp(ssp);
    }

    /** Only those that a system call must keep: d3 to d7 and a3 to a6, or all but d0. */
    void giveKeptOnesTo(Cpu cpu, boolean all) {
        for (int n = all ? 1 : SCRATCH_REGISTERS; n < data.length; n++) {
            cpu.setD(n, data[n]);
        }
        for (int n = all ? 0 : SCRATCH_REGISTERS; n < address.length; n++) {
            cpu.setA(n, address[n]);
        }
    }

    @Override
    public void exchange(State state) {
        state.ints(data);
        state.ints(address);
        usp = state.int32(usp);
        ssp = state.int32(ssp);
        sr = state.int32(sr);
    }
}
