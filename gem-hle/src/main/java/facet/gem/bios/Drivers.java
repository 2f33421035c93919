package facet.gem.bios;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemVariables;
import facet.gem.rom.SystemRom;
import facet.hardware.memory.Memory;
import java.util.Arrays;

/** The vectors through which the BIOS reaches devices and disks, and the ROM's routines that they start out with. */
public final class Drivers {
    /** A vector, or a table of them with one for each device. */
    public enum Routine {
        XCONSTAT(SystemVariables.XCONSTAT, SLOTS),
        XCONIN(SystemVariables.XCONIN, SLOTS),
        XCOSTAT(SystemVariables.XCOSTAT, SLOTS),
        XCONOUT(SystemVariables.XCONOUT, SLOTS),
        HDV_BPB(SystemVariables.HDV_BPB, 1),
        HDV_RW(SystemVariables.HDV_RW, 1),
        HDV_MEDIACH(SystemVariables.HDV_MEDIACH, 1),
        HDV_BOOT(SystemVariables.HDV_BOOT, 1);

        private final int vectors;
        private final int slots;

        Routine(int vectors, int slots) {
            this.vectors = vectors;
            this.slots = slots;
        }
    }

    private static final int SLOTS = 8;
    private static final Routine[] ROUTINES = Routine.values();
    private static final Device[] DEVICES = Device.values();
    private static final int RWABS_WRITE = 1;

    private final Kernel kernel;
    private final Memory memory;
    private final Devices devices;
    private final Floppies floppies;

    Drivers(Kernel kernel, Devices devices, Floppies floppies) {
        this.kernel = kernel;
        this.devices = devices;
        this.floppies = floppies;
        memory = kernel.memory();
    }

    void start() {
        for (Routine routine : ROUTINES) {
            for (int slot = 0; slot < routine.slots; slot++) {
                int number = routine.ordinal() * SLOTS + slot;
                memory.writeLong(routine.vectors + slot * Integer.BYTES, SystemRom.driver(number));
            }
        }
    }

    /** A call of the system's own. The result is in d0 by the calling task's next step. */
    public void begin(Routine routine, Device device, int character) {
        kernel.cpu().setD(0, call(routine, device.ordinal(), character));
    }

    /** A program has called one of the ROM's routines, as it does to pass on what its own does not handle. */
    public void enter() {
        int[] arguments = kernel.arguments().words(GuestCall.ARGUMENT_WORDS);
        kernel.cpu().setD(0, run(SystemRom.driverAt(kernel.cpu().pc()), arguments));
    }

    /** Returns the result, unless it has started a task that will. */
    int call(Routine routine, int... arguments) {
        int slot = routine.slots == 1 ? 0 : arguments[0];
        if (slot < 0 || slot >= routine.slots) {
            return 0;
        }
        int handler = memory.readLong(routine.vectors + slot * Integer.BYTES);
        int number = SystemRom.driverAt(handler);
        if (number >= 0) {
            return run(number, Arrays.copyOf(arguments, GuestCall.ARGUMENT_WORDS));
        }
        kernel.start(new GuestCall(kernel, handler, arguments));
        return 0;
    }

    private int run(int number, int[] in) {
        if (number % SLOTS >= DEVICES.length) {
            return 0;
        }
        Device device = DEVICES[number % SLOTS];
        return switch (ROUTINES[number / SLOTS]) {
            case XCONSTAT -> devices.port(device).hasInput() ? -1 : 0;
            case XCOSTAT -> devices.port(swapped(device)).canWrite() ? -1 : 0;
            case XCONIN -> {
                if (device != Device.KEYBOARD && device != Device.SCREEN) {
                    devices.read(device);
                }
                yield 0;
            }
            case XCONOUT -> {
                devices.write(device, (byte) in[1]);
                yield 0;
            }
            case HDV_BPB -> floppies.parameterBlock(in[0]);
            case HDV_RW ->
                floppies.transfer(
                        (in[0] & RWABS_WRITE) != 0, in[1] << Short.SIZE | (in[2] & 0xFFFF), in[3], in[4], in[5]);
            case HDV_MEDIACH -> floppies.mediaChange(in[0]);
            case HDV_BOOT -> floppies.loadBootSector();
        };
    }

    /** Bcostat has these two the other way round, in every TOS. */
    private static Device swapped(Device device) {
        return device == Device.MIDI ? Device.KEYBOARD : device == Device.KEYBOARD ? Device.MIDI : device;
    }
}
