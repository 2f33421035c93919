package facet.gem.xbios;

import facet.gem.bios.Drivers;
import facet.gem.cost.Cost;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.tos.call.Device;
import facet.tos.memory.SystemVariables;

/** Prtblk. It prints through the four prv vectors for as long as _dumpflg is 1, which Alternate-Help changes. */
final class Printing implements Task {
    static final int RUNNING = 1;
    private static final int ERROR = -1;
    private static final int TIMEOUT_MILLIS = 30_000;

    private final Kernel kernel;
    private final Drivers drivers;
    private byte[] bytes = {};
    private boolean serial;
    private int next;
    private boolean asked;
    private long waitingSince;

    Printing(Kernel kernel, Drivers drivers) {
        this.kernel = kernel;
        this.drivers = drivers;
    }

    /** Returns an error at once, or else starts the task, which leaves the result in d0. */
    static int begin(Kernel kernel, Drivers drivers, PrintBlock block) {
        Printing task = new Printing(kernel, drivers);
        if (task.isCancelled() || !block.isPrintable()) {
            task.finish(ERROR);
            return ERROR;
        }
        Memory memory = kernel.memory();
        task.bytes =
                block.isText() ? memory.readBytes(block.pixels(), block.width()) : new BitImage(memory, block).bytes();
        task.serial = block.serial();
        task.waitingSince = kernel.millis();
        kernel.start(task);
        return 0;
    }

    @Override
    public boolean step() {
        if (next == bytes.length) {
            return finish(0);
        }
        if (isCancelled() || kernel.millis() - waitingSince >= TIMEOUT_MILLIS) {
            return finish(ERROR);
        }
        Device device = serial ? Device.SERIAL : Device.PRINTER;
        asked = !asked;
        if (asked) {
            kernel.meter().charge(Cost.DEVICE_POLL);
            drivers.beginThrough(serial ? SystemVariables.PRV_AUXO : SystemVariables.PRV_LSTO, device, 0);
        } else if ((short) kernel.cpu().d(0) != 0) {
            waitingSince = kernel.millis();
            int vector = serial ? SystemVariables.PRV_AUX : SystemVariables.PRV_LST;
            drivers.beginThrough(vector, device, Byte.toUnsignedInt(bytes[next++]));
        }
        return false;
    }

    private boolean isCancelled() {
        return kernel.memory().readWord(SystemVariables.DUMPFLG) != RUNNING;
    }

    private boolean finish(int result) {
        kernel.memory().writeWords(SystemVariables.DUMPFLG, -1);
        kernel.cpu().setD(0, result);
        return true;
    }

    @Override
    public void exchange(State state) {
        bytes = state.blob("bytes", bytes);
        serial = state.bool("serial", serial);
        next = state.int32("next", next);
        asked = state.bool("asked", asked);
        waitingSince = state.int64("waiting-since", waitingSince);
    }
}
