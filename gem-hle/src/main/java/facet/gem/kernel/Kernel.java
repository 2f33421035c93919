package facet.gem.kernel;

import facet.gem.cost.Meter;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.gem.rom.Layout;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.m68k.Clock;
import facet.m68k.Cpu;
import facet.m68k.Vector;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.TrapFrame;
import facet.tos.memory.SystemVariables;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What system code works with: the machine, the call that it is in, and the tasks of each process. */
public final class Kernel implements Stateful {
    /** The desktop or the application that it started, the screen manager, and six accessories. */
    public static final int PROCESSES = 8;

    private static final int MILLIS_PER_SECOND = 1000;

    private final Cpu cpu;
    private final Clock clock;
    private final Memory memory;
    private final ImmediateCall immediate;
    private final SaveArea saveArea;
    private final Meter meter = new Meter();
    private Layout layout;
    private ProcessTable processes;

    /** Where the CPU goes after the escape that is running. */
    private int nextInstruction;

    public Kernel(Cpu cpu, Clock clock, Memory memory, Layout layout) {
        this.cpu = cpu;
        this.clock = clock;
        this.memory = memory;
        immediate = new ImmediateCall(this, cpu, clock);
        saveArea = new SaveArea(this);
        reset(layout);
    }

    /** Forgets every process, and every kind of task: the parts of the system must be built again. */
    public void reset(Layout next) {
        layout = next;
        processes = new ProcessTable(cpu, meter, next);
        catalogue().add("guest-call", GuestCall.class, () -> new GuestCall(this, 0));
    }

    public Layout layout() {
        return layout;
    }

    public int address(Label label) {
        return layout.address(label);
    }

    public int address(SystemRam place) {
        return layout.address(place);
    }

    public Cpu cpu() {
        return cpu;
    }

    public Memory memory() {
        return memory;
    }

    public SaveArea saveArea() {
        return saveArea;
    }

    public Meter meter() {
        return meter;
    }

    /** Milliseconds since power-on, which pass whatever a program has done to the timers. */
    public long millis() {
        return clock.now() * MILLIS_PER_SECOND / Board.CPU_HZ;
    }

    public TaskCatalogue catalogue() {
        return processes.catalogue();
    }

    public int currentProcess() {
        return current().id;
    }

    /** Whether {@code process} is in system code that has something to do. */
    public boolean hasWork(int process) {
        return processes.get(process).isReady() || processes.get(process).innermost().debt > 0;
    }

    /** Whether the call that was made at that address is in progress and has something to do. */
    public boolean hasWorkFor(int callSite) {
        return IntStream.range(0, PROCESSES).anyMatch(id -> processes.get(id).callSite(0) == callSite && hasWork(id));
    }

    /** Whether the task that {@code process} will do next is of {@code kind}. */
    public boolean isDoing(int process, Class<? extends Task> kind) {
        return kind.isInstance(processes.get(process).innermost().top());
    }

    /** Whether the CPU is in a call that lets the other processes run. */
    public boolean isWaitingInGem() {
        Task task = current().innermost().top();
        return task != null && task.yields();
    }

    /** Whether a program has put itself before the system's {@code entry} in that trap. */
    public boolean isHooked(int trap, Label entry) {
        return memory.readLong(Vector.address(Vector.trap(trap))) != address(entry);
    }

    public boolean hasStarted() {
        return processes.get(0).isInside(Task.class);
    }

    /** Puts the CPU in process 0, with {@code boot} to do. */
    public void boot(Task... boot) {
        current().registers.giveTo(cpu);
        start(boot);
        jump(address(Label.RESUME));
    }

    /** Gives an unused process its life's work. */
    public void spawn(int process, Task... tasks) {
        processes.get(process).innermost().push(tasks);
    }

    /** Runs {@code tasks} in the current call, in order, before whatever it was doing. */
    public void start(Task... tasks) {
        current().innermost().push(tasks);
    }

    /** The frame of the current call. */
    public TrapFrame frame() {
        return new TrapFrame(memory, cpu.ssp());
    }

    /** The address of the instruction that made the current call; 0 in the system's own processes. */
    public int callSite() {
        return current().callSite(0);
    }

    /** The same for the call that the current one interrupted. */
    public int interruptedCallSite() {
        return current().callSite(1);
    }

    public Arguments arguments() {
        return new Arguments(memory, frame().callerStack(cpu));
    }

    /** Sends the CPU to guest code when the running escape ends. */
    public void jump(int address) {
        nextInstruction = address;
    }

    /** Runs a short guest routine now, and returns its d0; or {@code failure}, if it crashes or waits. */
    public int callAtOnce(int routine, int failure, int... arguments) {
        return callAtOnce(ImmediateCall.Kind.DRIVER, routine, arguments).orElse(failure);
    }

    /** The same for a trap #1, whose hook may call GEMDOS in its turn. */
    public OptionalInt callGemdosAtOnce(int... arguments) {
        return callAtOnce(ImmediateCall.Kind.GEMDOS_HOOK, address(Label.CALL_GEMDOS), arguments);
    }

    /** For what cannot be done inside such a routine: makes that fail, and says whether there is one. */
    public boolean failCallAtOnce() {
        return immediate.fail();
    }

    private OptionalInt callAtOnce(ImmediateCall.Kind kind, int routine, int[] arguments) {
        int next = nextInstruction;
        int call = current().innermost().stackPointer;
        int savptr = memory.readLong(SystemVariables.SAVPTR);
        long owed = meter.take();
        OptionalInt result = immediate.run(kind, routine, arguments);
        meter.putBack(owed);
        saveArea.unwindTo(savptr);
        current().returnTo(call);
        nextInstruction = next;
        return result;
    }

    /** Whether this is inside {@link #callAtOnce}, where nothing can wait. */
    public boolean isCallingAtOnce() {
        return immediate.isRunning();
    }

    /** Makes the current call go on, and return, on another stack, where its frame must be if it has one. */
    public void moveStack(int stackPointer) {
        cpu.setSsp(stackPointer);
        current().innermost().stackPointer = stackPointer;
    }

    /** The current call's unfinished task of {@code kind}. */
    public <T extends Task> @Nullable T find(Class<T> kind) {
        return current().find(kind);
    }

    /** Whether the current process has an unfinished task of {@code kind}. */
    public boolean isInside(Class<? extends Task> kind) {
        return current().isInside(kind);
    }

    /** The same for any process. */
    public boolean isInside(int process, Class<? extends Task> kind) {
        return processes.get(process).isInside(kind);
    }

    /** Abandons all that the current process has begun since its innermost task of {@code kind}, which runs next. */
    public <T extends Task> @Nullable T unwindTo(Class<T> kind) {
        T task = current().unwindTo(kind);
        if (task != null) {
            cpu.setSsp(current().innermost().stackPointer);
        }
        return task;
    }

    ProcessTable processes() {
        return processes;
    }

    GemProcess current() {
        return processes.current();
    }

    ImmediateCall immediate() {
        return immediate;
    }

    int nextInstruction() {
        return nextInstruction;
    }

    @Override
    public void exchange(State state) {
        processes.exchange(state);
        // Work that a bus error has cut short is paid for at the next escape.
        meter.putBack(state.int64("unpaid-cycles", meter.take()));
    }
}
