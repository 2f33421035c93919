package facet.gem.xbios;

import facet.disk.DosTimestamp;
import facet.gem.bios.Bios;
import facet.gem.bios.Calendar;
import facet.gem.bios.Display;
import facet.gem.cost.Cost;
import facet.gem.kernel.Arguments;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.TrapFrame;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.memory.SystemRam;
import facet.gem.memory.SystemVariables;
import facet.state.State;
import facet.state.Stateful;

/** Trap #14. */
public final class Xbios implements Stateful {
    private static final int RANDOM_MULTIPLIER = (int) 3_141_592_621L;
    private static final int RANDOM_MASK = 0xFFFFFF;
    private static final int KEYBOARD_DEVICE = 1;
    private static final int NO_BLITTER = 0;

    /** What a function without a result leaves in d0. */
    private static final int VOID = 0;

    private final Kernel kernel;
    private final Bios bios;
    private final Display display;
    private final Calendar calendar;
    private int seed;

    public Xbios(Kernel kernel, Bios bios, Calendar calendar, int seed) {
        this.kernel = kernel;
        this.bios = bios;
        this.calendar = calendar;
        this.seed = seed;
        display = bios.display();
        kernel.catalogue().add(VerticalSync.class, () -> new VerticalSync(kernel.memory()));
    }

    public void trap() {
        kernel.meter().charge(Cost.BIOS_CALL);
        Arguments arguments = kernel.arguments();
        int opcode = arguments.word();
        XbiosFunction function = XbiosFunction.of(opcode);
        // For a number that it does not know, TOS leaves that number in d0.
        kernel.cpu().setD(0, function == null ? opcode : call(function, arguments));
    }

    private int call(XbiosFunction function, Arguments in) {
        return switch (function) {
            case PHYSBASE -> display.physicalBase();
            case LOGBASE -> display.logicalBase();
            case GETREZ -> display.resolution().mode();
            case SETSCREEN -> setScreen(in.longword(), in.longword(), in.word());
            case SETPALETTE -> setPalette(in.longword());
            case SETCOLOR -> display.exchangeColour(in.word(), in.word());
            case VSYNC -> awaitVerticalBlank();
            case BLITMODE -> NO_BLITTER;
            case FLOPRD, FLOPWR -> transfer(function == XbiosFunction.FLOPWR, in);
            case IOREC -> inputBuffer(in.word());
            case KEYTBL -> setKeyTables(in.longword(), in.longword(), in.longword());
            case BIOSKEYS -> restoreKeyTables();
            case KBRATE -> bios.keyboard().exchangeRepeat(in.word(), in.word());
            case KBDVBASE -> SystemRam.MIDIVEC;
            case RANDOM -> random();
            case GETTIME -> getTime();
            case SETTIME -> calendar.set(in.word(), in.word()) ? 0 : -1;
            case SUPEXEC -> callInSupervisorMode(in.longword());
            default -> throw new UnsupportedCall(function.binding());
        };
    }

    private int setScreen(int logical, int physical, int mode) {
        if (mode >= 0 && mode != display.resolution().mode()) {
            throw new UnsupportedCall("Setscreen with a change of resolution");
        }
        if (logical >= 0) {
            display.setLogicalBase(logical);
        }
        if (physical >= 0) {
            display.setPhysicalBase(physical);
        }
        return VOID;
    }

    private int setPalette(int palette) {
        kernel.memory().writeLong(SystemVariables.COLORPTR, palette);
        return VOID;
    }

    /** Lowers the interrupt mask, as TOS does, so that a caller in an interrupt handler does not wait for ever. */
    private int awaitVerticalBlank() {
        kernel.cpu().setSr(TrapFrame.SUPERVISOR | TrapFrame.USUAL_INTERRUPT_MASK);
        kernel.start(new VerticalSync(kernel.memory()));
        return VOID;
    }

    private int transfer(boolean write, Arguments in) {
        int buffer = in.longword();
        int unit = in.skipLongword().word();
        return bios.floppies().transferOnTrack(write, buffer, unit, in.word(), in.word(), in.word(), in.word());
    }

    private static int inputBuffer(int device) {
        if (device != KEYBOARD_DEVICE) {
            throw new UnsupportedCall("Iorec for device " + device);
        }
        return SystemRam.KEYBOARD_IOREC;
    }

    private int setKeyTables(int unshifted, int shifted, int capsLock) {
        bios.keyboard().setTables(unshifted, shifted, capsLock);
        return SystemRam.KEYTAB;
    }

    private int restoreKeyTables() {
        bios.keyboard().restoreTables();
        return VOID;
    }

    private int random() {
        seed = seed * RANDOM_MULTIPLIER + 1;
        return seed >> Byte.SIZE & RANDOM_MASK;
    }

    private int getTime() {
        DosTimestamp now = calendar.now();
        return now.date() << Short.SIZE | now.time();
    }

    /** What the routine leaves in d0 is the call's result. */
    private int callInSupervisorMode(int routine) {
        kernel.callGuest(routine);
        return VOID;
    }

    @Override
    public void exchange(State state) {
        seed = state.int32(seed);
    }
}
