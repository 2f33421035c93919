package facet.gem;

import facet.disk.Volume;
import facet.gem.aes.Aes;
import facet.gem.aes.AesCalls;
import facet.gem.aes.event.Applications;
import facet.gem.aes.window.WindowView;
import facet.gem.bios.Bios;
import facet.gem.bios.Calendar;
import facet.gem.bios.Keyboard;
import facet.gem.boot.Startup;
import facet.gem.desktop.Bombs;
import facet.gem.desktop.Shell;
import facet.gem.desktop.TextScreen;
import facet.gem.gemdos.Gemdos;
import facet.gem.gemdos.HostCommand;
import facet.gem.gemdos.Pipes;
import facet.gem.gemdos.Processes;
import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.primitives.LineACalls;
import facet.gem.rom.Escape;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.gem.vdi.Vdi;
import facet.gem.xbios.Xbios;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.video.Resolution;
import facet.m68k.Cpu;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.VdiCall;
import facet.tos.keyboard.KeyTable;
import facet.tos.memory.LineAVariables;
import facet.tos.program.LoadedProgram;
import facet.tos.system.BootOptions;
import facet.tos.system.SystemObserver;
import facet.tos.window.Metrics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** An ST whose ROM leads into Java: the board, and the parts of the system joined to it. */
public final class BuiltInSystem implements Stateful {
    public static final Rom ROM = SystemRom.image(KeyTable.US.image());

    /** What d0 asks of trap #2. */
    private static final int GEM_TERMINATE = 0;

    private static final int GEM_VDI = VdiCall.TRAP_SELECTOR;
    private static final int GEM_VDI_ADDRESS = 0xFFFF;
    private static final int GEM_AES = 0xC8;
    private static final int GEM_AES_YIELD = 0xC9;

    private final BootOptions options;
    private final SystemObserver observer;
    private final Board board;
    private final Kernel kernel;
    private final LineAVariables lineA;
    private final Calendar calendar;
    private final Bios bios;
    private final Xbios xbios;
    private final Gemdos gemdos;
    private final Vdi vdi;
    private final Aes aes;
    private final AesCalls aesCalls;
    private final Bombs bombs;
    private final LineACalls lineACalls;
    private final Startup startup;
    private final Shell shell;
    private final Faults faults;

    /** The machine is reset but has not run: insert disks and mount volumes, then run the board. */
    public BuiltInSystem(BootOptions options, SystemObserver observer) {
        this.options = options;
        this.observer = observer;
        board = new Board(options.ram(), options.resolution().monitor(), ROM);
        Memory memory = board.memory();
        kernel = new Kernel(board.cpu(), board.clock(), memory);
        lineA = new LineAVariables(memory, SystemRam.LINE_A);
        calendar = new Calendar(board.clock(), options.clock());
        bios = new Bios(
                kernel, options.ram(), lineA, List.of(board.drive(0), board.drive(1)), observer, this::describeScreen);
        xbios = new Xbios(kernel, bios, calendar, options.seed());
        gemdos = new Gemdos(kernel, bios, calendar);
        VdiDrivers drivers = new VdiDrivers(kernel, bios, this::hasStartedGem);
        vdi = new Vdi(memory, lineA, SystemRom.FONTS, kernel.meter(), drivers, observer);
        vdi.listTasks(kernel.catalogue());
        aes = new Aes(kernel, vdi, lineA, bios, gemdos.systemFiles(), Metrics.of(options.resolution()));
        aesCalls = new AesCalls(kernel, aes);
        bombs = new Bombs(aes.screen());
        lineACalls = new LineACalls(kernel, lineA, vdi);
        Processes processes = gemdos.processes();
        startup =
                new Startup(kernel, bios, xbios.mouse(), gemdos, observer::notice, this::gemResolution, this::startGem);
        TextScreen textScreen = new TextScreen(bios, vdi.pointer(), aes.screen().metrics());
        shell = new Shell(
                kernel,
                aes,
                bios,
                processes,
                bombs,
                textScreen,
                observer,
                options.accessories(),
                options.run(),
                options.arguments(),
                options.autoStart());
        faults = new Faults(kernel, processes, this::runningCodeName, bombs, observer::fault);
        kernel.catalogue().add("disk-alert", DiskAlert.class, () -> new DiskAlert(kernel, aes));
        Consumer<Escape> code = new Escapes();
        board.cpu().setEscapeHandler(opcode -> kernel.execute(opcode, code));
    }

    public Board board() {
        return board;
    }

    /** Makes {@code volume} drive C to P. */
    public void mount(char drive, Volume volume) {
        gemdos.drives().mount(drive, volume);
    }

    /** {@code characters} hears every code that reaches the console, escape sequences included. */
    public void connectConsole(IntConsumer characters) {
        bios.console().connect(characters);
    }

    /** Before the machine runs, for the program that its options start. */
    public void runAsCommand(HostCommand command, Pipes pipes) {
        gemdos.processes().expect(command);
        gemdos.connect(pipes);
    }

    public Keyboard keyboard() {
        return bios.keyboard();
    }

    public List<LoadedProgram> programs() {
        return gemdos.processes().programs();
    }

    public @Nullable LoadedProgram programAt(int address) {
        return gemdos.processes().programAt(address);
    }

    /** Whether the system is booting, or its own processes have work that needs no further input. */
    public boolean isBusy() {
        return startup.hasStartedGem()
                ? shell.isBusy() || kernel.hasWork(Applications.SCREEN_MANAGER)
                : startup.isBusy();
    }

    public boolean hasStartedGem() {
        return startup.hasStartedGem();
    }

    public boolean hasLoadedAccessories() {
        return shell.hasLoadedAccessories();
    }

    /** Whether the program that the options name has yet to be tried. */
    public boolean isYetToStartProgram() {
        return shell.isYetToStartProgram();
    }

    /** Whether the call that a program made at that address has work that needs no further input. */
    public boolean isWorkingOn(int callSite) {
        return kernel.hasWorkFor(callSite);
    }

    /** Tells the observer if the CPU has halted since the last call. */
    public void checkForHalt() {
        faults.checkForHalt();
    }

    public LineAVariables lineA() {
        return lineA;
    }

    /** The address of the installed menu's object tree; 0 if there is none. */
    public int menuTree() {
        return aes.menuBar().tree();
    }

    /** The open windows, from the top one down. */
    public List<WindowView> windows() {
        return aes.windows().views();
    }

    public int doubleClickMillis() {
        return aes.timer().doubleClickMillis();
    }

    @Override
    public void exchange(State state) {
        state.part("board", board);
        state.part("calendar", calendar);
        state.part("xbios", xbios);
        state.part("gemdos", gemdos);
        state.part("shell", shell);
        state.part("faults", faults);
        exchangeWhatAResetLoses(state);
    }

    private void exchangeWhatAResetLoses(State state) {
        state.part("kernel", kernel);
        state.part("bios", bios);
        state.part("vdi", vdi);
        state.part("aes", aes);
        state.part("bombs", bombs);
        state.part("startup", startup);
    }

    private void start() {
        if (kernel.hasStarted()) {
            BuiltInSystem unused = new BuiltInSystem(options.withResolution(shell.resolution()), observer);
            State.restore(this::exchangeWhatAResetLoses, State.save(unused::exchangeWhatAResetLoses));
        }
        bios.start();
        gemdos.start();
        vdi.openScreen(bios.display().resolution());
        kernel.boot(startup.task(), shell.task());
    }

    private Resolution gemResolution() {
        return shell.resolution();
    }

    private void startGem() {
        bios.console().cursor().hide();
        bios.display().returnTo(shell.resolution());
        vdi.openScreen(shell.resolution());
        bios.mouse().install();
        aes.start();
        bios.alertOnCriticalErrors(true);
    }

    private void describeScreen(Resolution resolution) {
        vdi.describeScreen(resolution);
    }

    /** Who is to blame for a fault outside every loaded program. */
    private String runningCodeName() {
        if (startup.isInBootSector()) {
            return "The boot sector";
        }
        String name = aes.applications().name(kernel.currentProcess());
        return name.isEmpty() ? "The system" : name;
    }

    /** Leads each of the ROM's escapes to the part that it stands for. */
    private final class Escapes implements Consumer<Escape> {
        @Override
        public void accept(Escape escape) {
            switch (escape) {
                case RESET_VECTOR -> bios.reset().followResetVector();
                case START -> start();
                case RESUME -> throw new IllegalStateException("the kernel resumes tasks itself");
                case BIOS -> bios.trap();
                case XBIOS -> xbios.trap();
                case GEMDOS -> gemdos.trap();
                case VDI_ENTRY -> vdi.call(board.cpu().d(1));
                case GEM -> gem(board.cpu());
                case LINE_A -> lineACalls.trap();
                case DRIVER -> bios.drivers().enter();
                case CRASH -> faults.crash();
                case SCREEN_DUMP -> xbios.dumpScreen();
                case CRITICAL_ALERT -> DiskAlert.begin(kernel, aes, bios.floppies());
                case GEM_ENTRY -> startup.enterGem();
                case SERIAL_RECEIVED -> bios.serial().receive();
                case SERIAL_SENT -> bios.serial().sendSignal();
                case VIDEO_BLANK -> bios.display().verticalBlank();
                case SYSTEM_TICK -> bios.tick();
                case IKBD_BYTE -> bios.acias().serveKeyboard();
                case MIDI_BYTE -> bios.acias().serveMidi();
                case MIDI_RECEIVED -> bios.acias().bufferMidi();
                case MOUSE_PACKET -> bios.mouse().readPacket();
                case MOUSE_BUTTONS -> bios.mouse().acceptButtons();
                case MOUSE_MOTION -> bios.mouse().proposePosition();
                case MOUSE_POSITION -> bios.mouse().acceptPosition();
                case POINTER_MOVED ->
                    lineA.askForPointerAt(board.cpu().d(0), board.cpu().d(1));
                case POINTER_REDRAW -> vdi.pointer().follow();
                case AES_BUTTONS -> aes.input().buttonsChanged(board.cpu().d(0) & 0xFFFF);
                case AES_TICK -> aes.timer().tick();
            }
        }

        /** Any other value, such as vq_gdos's, comes back unchanged: that is how a program learns there is no GDOS. */
        private void gem(Cpu cpu) {
            int wanted = cpu.d(0) & 0xFFFF;
            if (wanted == GEM_AES || wanted == GEM_AES_YIELD) {
                if (!startup.hasStartedGem()) {
                    // That appl_init does nothing is how a program learns that it is in the AUTO folder.
                    return;
                }
                // Lattice C's start-up code takes an unchanged d0 to mean that there is no AES.
                cpu.setD(0, 0);
            }
            switch (wanted) {
                case GEM_VDI -> vdi.call(cpu.d(1));
                case GEM_VDI_ADDRESS -> cpu.setD(0, SystemRom.address(Label.VDI_ENTRY));
                case GEM_AES -> aesCalls.call(cpu.d(1));
                case GEM_AES_YIELD -> aesCalls.endTurn();
                // Programs built with Alcyon C end this way.
                case GEM_TERMINATE -> gemdos.processes().terminate(0);
                default -> {}
            }
        }
    }
}
