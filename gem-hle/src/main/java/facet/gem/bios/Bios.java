package facet.gem.bios;

import facet.gem.cost.Cost;
import facet.gem.kernel.Arguments;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.linea.LineAVariables;
import facet.gem.memory.SystemVariables;
import facet.hardware.floppy.FloppyDrive;
import facet.hardware.memory.Memory;
import facet.hardware.video.Resolution;
import facet.m68k.Vector;
import facet.state.State;
import facet.state.Stateful;
import java.util.List;

/** Trap #13, and the drivers that the rest of the system stands on. */
public final class Bios implements Stateful {
    /** The period of etv_timer. */
    public static final int TICK_MILLIS = 20;

    private static final int CONSOLE = 2;
    private static final int RWABS_WRITE = 1;
    private static final int MEDIA_UNCHANGED = 0;

    private final Kernel kernel;
    private final Memory memory;
    private final Display display;
    private final Keyboard keyboard;
    private final AciaDriver acias;
    private final MouseDriver mouse;
    private final Floppies floppies;

    public Bios(Kernel kernel, LineAVariables lineA, List<FloppyDrive> drives) {
        this.kernel = kernel;
        memory = kernel.memory();
        display = new Display(memory);
        keyboard = new Keyboard(memory);
        acias = new AciaDriver(kernel, keyboard);
        mouse = new MouseDriver(kernel.cpu(), memory, lineA);
        floppies = new Floppies(memory, kernel.meter(), drives);
        kernel.catalogue().add(ConsoleInput.class, () -> new ConsoleInput(kernel.cpu(), keyboard));
    }

    public void start(int ramBytes, Resolution resolution) {
        new ColdStart(memory).run(ramBytes);
        memory.writeWord(SystemVariables.NFLOPS, Floppies.COUNT);
        display.start(ramBytes, resolution);
        keyboard.start();
    }

    public Display display() {
        return display;
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    public AciaDriver acias() {
        return acias;
    }

    public MouseDriver mouse() {
        return mouse;
    }

    public Floppies floppies() {
        return floppies;
    }

    public void trap() {
        kernel.meter().charge(Cost.BIOS_CALL);
        Arguments arguments = kernel.arguments();
        int opcode = arguments.word();
        BiosFunction function = BiosFunction.of(opcode);
        // For a number that it does not know, TOS leaves that number in d0.
        kernel.cpu().setD(0, function == null ? opcode : call(function, arguments));
    }

    /** Makes the current call return the next key, once there is one. */
    public int awaitKey() {
        kernel.start(new ConsoleInput(kernel.cpu(), keyboard));
        return 0;
    }

    /** -1 if a key is waiting, otherwise 0. */
    public int keyStatus() {
        return keyboard.hasKey() ? -1 : 0;
    }

    private int call(BiosFunction function, Arguments in) {
        return switch (function) {
            case BCONSTAT -> requireConsole(function, in.word()).keyStatus();
            case BCONIN -> requireConsole(function, in.word()).awaitKey();
            case RWABS ->
                floppies.transfer((in.word() & RWABS_WRITE) != 0, in.longword(), in.word(), in.word(), in.word());
            case SETEXC -> exchangeVector(in.word(), in.longword());
            case TICKCAL -> memory.readWord(SystemVariables.TIMR_MS);
            case GETBPB -> floppies.parameterBlock(in.word());
            case MEDIACH -> floppies.exists(in.word()) ? MEDIA_UNCHANGED : Floppies.EUNDEV;
            case DRVMAP -> memory.readLong(SystemVariables.DRVBITS);
            case KBSHIFT -> exchangeShiftState(in.word());
            default -> throw new UnsupportedCall(function.binding());
        };
    }

    private Bios requireConsole(BiosFunction function, int device) {
        if (device != CONSOLE) {
            throw new UnsupportedCall(function.binding() + " for device " + device);
        }
        return this;
    }

    private int exchangeVector(int vector, int handler) {
        int old = memory.readLong(Vector.address(vector));
        if (handler != -1) {
            memory.writeLong(Vector.address(vector), handler);
        }
        return old;
    }

    private int exchangeShiftState(int state) {
        int old = keyboard.shiftState();
        if (state >= 0) {
            keyboard.setShiftState(state);
        }
        return old;
    }

    @Override
    public void exchange(State state) {
        keyboard.exchange(state);
        acias.exchange(state);
        mouse.exchange(state);
    }
}
