package facet.gem.bios;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.state.Id;
import facet.state.State;
import facet.tos.call.BiosFunction;
import facet.tos.call.Device;
import facet.tos.call.DiskError;
import facet.tos.memory.SystemVariables;
import java.util.Arrays;
import java.util.stream.Stream;

/** The vectors through which the BIOS reaches devices and disks, and the ROM's routines that they start out with. */
public final class Drivers {
    /** A vector, or a table with one for each device. Their order numbers the drivers of ROMs in snapshots too. */
    public enum Routine {
        @Id("xconstat")
        XCONSTAT(SystemVariables.XCONSTAT, SLOTS),
        @Id("xconin")
        XCONIN(SystemVariables.XCONIN, SLOTS),
        @Id("xcostat")
        XCOSTAT(SystemVariables.XCOSTAT, SLOTS),
        @Id("xconout")
        XCONOUT(SystemVariables.XCONOUT, SLOTS),
        @Id("hdv-bpb")
        HDV_BPB(SystemVariables.HDV_BPB, 1),
        @Id("hdv-rw")
        HDV_RW(SystemVariables.HDV_RW, 1),
        @Id("hdv-mediach")
        HDV_MEDIACH(SystemVariables.HDV_MEDIACH, 1),
        @Id("hdv-boot")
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

    private final Kernel kernel;
    private final Memory memory;
    private final Devices devices;
    private final Floppies floppies;
    private final HardDisks hardDisks;

    Drivers(Kernel kernel, Devices devices, Floppies floppies, HardDisks hardDisks) {
        this.hardDisks = hardDisks;
        this.kernel = kernel;
        this.devices = devices;
        this.floppies = floppies;
        memory = kernel.memory();
        kernel.catalogue()
                .add(
                        "driver-retry",
                        DriverRetry.class,
                        () -> new DriverRetry(Routine.HDV_RW, new int[GuestCall.ARGUMENT_WORDS]));
    }

    void start() {
        for (Routine routine : ROUTINES) {
            for (int slot = 0; slot < routine.slots; slot++) {
                memory.writeLong(routine.vectors + slot * Integer.BYTES, original(routine, slot));
            }
        }
        memory.writeLong(SystemVariables.PRV_LSTO, original(Routine.XCOSTAT, Device.PRINTER.ordinal()));
        memory.writeLong(SystemVariables.PRV_LST, original(Routine.XCONOUT, Device.PRINTER.ordinal()));
        memory.writeLong(SystemVariables.PRV_AUXO, original(Routine.XCOSTAT, Device.SERIAL.ordinal()));
        memory.writeLong(SystemVariables.PRV_AUX, original(Routine.XCONOUT, Device.SERIAL.ordinal()));
    }

    private int original(Routine routine, int slot) {
        return kernel.layout().rom().driver(routine.ordinal() * SLOTS + slot);
    }

    /** GEMDOS's call for a device, which a hook in trap #13 sees. The result is in d0 by the caller's next step. */
    public void begin(Routine routine, Device device, int character) {
        if (!isTrapHooked()) {
            kernel.cpu().setD(0, call(routine, device.ordinal(), character));
            return;
        }
        BiosFunction function =
                switch (routine) {
                    case XCONSTAT -> BiosFunction.BCONSTAT;
                    case XCONIN -> BiosFunction.BCONIN;
                    case XCOSTAT -> BiosFunction.BCOSTAT;
                    default -> BiosFunction.BCONOUT;
                };
        int caller = kernel.address(Label.CALL_BIOS);
        kernel.start(new GuestCall(kernel, caller, function.opcode(), device.ordinal(), character).keepingAll());
    }

    /** The same through one vector, such as prv_lst. */
    public void beginThrough(int vector, Device device, int character) {
        kernel.cpu().setD(0, callThrough(vector, device.ordinal(), character));
    }

    /** Whether a program has put itself between GEMDOS and the disks. */
    public boolean areDisksHooked() {
        return isTrapHooked()
                || Stream.of(Routine.HDV_BPB, Routine.HDV_RW, Routine.HDV_MEDIACH)
                        .anyMatch(routine -> memory.readLong(routine.vectors) != original(routine, 0));
    }

    /** Whether a program, such as a GDOS, has put itself into trap #2. */
    public boolean isGemHooked() {
        return kernel.isHooked(2, Label.GEM);
    }

    boolean isConsoleInputHooked() {
        int slot = Device.CONSOLE.ordinal();
        return isTrapHooked()
                || memory.readLong(Routine.XCONSTAT.vectors + slot * Integer.BYTES) != original(Routine.XCONSTAT, slot)
                || memory.readLong(Routine.XCONIN.vectors + slot * Integer.BYTES) != original(Routine.XCONIN, slot);
    }

    private boolean isTrapHooked() {
        return kernel.isHooked(13, Label.BIOS);
    }

    /** A program has called one of the ROM's routines, as it does to pass on what its own does not handle. */
    public void enter() {
        int[] arguments = kernel.arguments().words(GuestCall.ARGUMENT_WORDS);
        kernel.cpu().setD(0, run(kernel.layout().rom().driverAt(kernel.cpu().pc()), arguments));
    }

    /** Returns the result, unless it has started a task that will. */
    int call(Routine routine, int... arguments) {
        int slot = routine.slots == 1 ? 0 : arguments[0];
        if (slot < 0 || slot >= routine.slots) {
            return 0;
        }
        return callThrough(routine.vectors + slot * Integer.BYTES, arguments);
    }

    private int callThrough(int vector, int... arguments) {
        int handler = memory.readLong(vector);
        int number = kernel.layout().rom().driverAt(handler);
        if (number >= 0) {
            return run(number, Arrays.copyOf(arguments, GuestCall.ARGUMENT_WORDS));
        }
        kernel.start(new GuestCall(kernel, handler, arguments).keepingAll());
        return 0;
    }

    private int run(int number, int[] in) {
        if (number % SLOTS >= DEVICES.length) {
            return 0;
        }
        Device device = DEVICES[number % SLOTS];
        return switch (ROUTINES[number / SLOTS]) {
            case XCONSTAT -> devices.port(device).hasInput() ? -1 : 0;
            case XCOSTAT ->
                device != Device.SCREEN && devices.port(swapped(device)).canWrite() ? -1 : 0;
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
            case HDV_BPB -> parameterBlock(in);
            case HDV_RW -> transfer(in);
            case HDV_MEDIACH -> {
                kernel.cpu().setA(0, kernel.address(SystemRam.WRITE_PROTECT_LATCHES));
                yield hardDisks.partition(in[0]) != null ? DiskChanges.UNCHANGED : floppies.mediaChange(in[0]);
            }
            case HDV_BOOT -> floppies.loadBootSector();
        };
    }

    private int parameterBlock(int[] in) {
        if (floppies.exists(in[0]) && floppies.disk(in[0]) == null) {
            report(DiskError.EDRVNR, in[0], new DriverRetry(Routine.HDV_BPB, in));
        }
        return floppies.exists(in[0]) ? floppies.parameterBlock(in[0]) : hardDisks.parameterBlock(in[0]);
    }

    private int transfer(int[] in) {
        // A sector number of -1 says that a longword follows.
        int first = (short) in[4] == -1 ? longword(in, 6) : in[4] & 0xFFFF;
        int result = floppies.exists(in[5])
                ? floppies.transfer(in[0], longword(in, 1), in[3], first, in[5])
                : hardDisks.transfer(in[0], longword(in, 1), in[3] & 0xFFFF, Integer.toUnsignedLong(first), in[5]);
        if (DiskError.isCritical(result)) {
            report(result, in[5], new DriverRetry(Routine.HDV_RW, in));
        }
        return result;
    }

    private static int longword(int[] words, int index) {
        return words[index] << Short.SIZE | (words[index + 1] & 0xFFFF);
    }

    /** The handler may wait, so GEMDOS tells it of its own errors afterwards. */
    private void report(int error, int unit, DriverRetry retry) {
        if (!kernel.isCallingAtOnce()) {
            CriticalError.report(kernel, error, unit, retry);
        }
    }

    /** Bcostat has these two the other way round, in every TOS. */
    private static Device swapped(Device device) {
        return device == Device.MIDI ? Device.KEYBOARD : device == Device.KEYBOARD ? Device.MIDI : device;
    }

    private final class DriverRetry implements Task {
        private Routine routine;
        private final int[] arguments;

        DriverRetry(Routine routine, int[] arguments) {
            this.routine = routine;
            this.arguments = arguments;
        }

        @Override
        public boolean step() {
            if (CriticalError.wantsRetry(kernel)) {
                kernel.cpu().setD(0, run(routine.ordinal() * SLOTS, arguments));
            } else if (routine == Routine.HDV_BPB) {
                kernel.cpu().setD(0, 0);
            }
            return true;
        }

        @Override
        public void exchange(State state) {
            routine = state.choice("routine", routine);
            state.ints("arguments", arguments);
        }
    }
}
