package facet.gem.bios;

import static facet.gem.bios.PsgDriver.STROBE;

import facet.gem.kernel.Kernel;
import facet.hardware.IoAddress;
import facet.state.State;
import facet.state.Stateful;

/** The parallel port: its data lines are the PSG's port B. */
public final class PrinterPort implements Port, Stateful {
    private static final int GPIP_BUSY = 0x01;
    private static final int TIMEOUT_MILLIS = 30_000;
    /** For so long after a timeout, characters are dropped without waiting. */
    private static final int RETRY_MILLIS = 5_000;

    private final Kernel kernel;
    private final PsgDriver psg;
    private long retryAt;
    private int configuration;

    PrinterPort(Kernel kernel, PsgDriver psg) {
        this.kernel = kernel;
        this.psg = psg;
    }

    /** Setprt. The bits are for programs to read. */
    public int exchangeConfiguration(int bits) {
        int old = configuration;
        configuration = bits == -1 ? old : bits & 0xFFFF;
        return old;
    }

    @Override
    public boolean canWrite() {
        return (kernel.memory().readByte(IoAddress.MFP_GPIP) & GPIP_BUSY) == 0;
    }

    @Override
    public boolean givesUp(long millis) {
        boolean givesUp = kernel.millis() < retryAt || kernel.millis() - millis >= TIMEOUT_MILLIS;
        retryAt = givesUp ? kernel.millis() + RETRY_MILLIS : retryAt;
        return givesUp;
    }

    @Override
    public void write(int character) {
        psg.write(PsgDriver.MIXER, psg.read(PsgDriver.MIXER) | PsgDriver.PORTS_AS_OUTPUTS);
        psg.write(PsgDriver.PORT_B, character);
        // A program may have left the line low, and the printer takes the byte as it falls.
        psg.changePortA(~0, STROBE);
        psg.changePortA(~STROBE, 0);
        psg.changePortA(~0, STROBE);
    }

    @Override
    public void exchange(State state) {
        retryAt = state.int64("retry-at", retryAt);
        configuration = state.int32("configuration", configuration);
    }
}
