package facet.gem.kernel;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Escape;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.m68k.Bus;
import facet.m68k.BusError;
import facet.m68k.Clock;
import facet.m68k.Cpu;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.TrapFrame;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs system code on the emulated CPU's time, and shares that CPU between processes.
 *
 * <p>During a system call the CPU sits on one instruction, {@link Escape#RESUME}. Each time that it executes, some of
 * the call's cost passes, or one task takes one step, or the call returns. Interrupts are taken in between, as they
 * would be between a real system's instructions.
 */
public final class Kernel implements Stateful {
    /** The desktop or the application that it started, the screen manager, and six accessories. */
    public static final int PROCESSES = 8;

    private static final int SMALL_STACK_BYTES = 0x800;
    private static final int MILLIS_PER_SECOND = 1000;
    private static final int ESCAPE_CYCLES = 16;

    private final Cpu cpu;
    private final Clock clock;
    private final Memory memory;
    private final ImmediateCall immediate;
    private final Meter meter = new Meter();
    private final TaskCatalogue catalogue = new TaskCatalogue();
    private final GemProcess[] processes = new GemProcess[PROCESSES];
    private GemProcess current;

    /** Where the CPU goes after the escape that is running. */
    private int nextInstruction;

    public Kernel(Cpu cpu, Clock clock, Memory memory) {
        this.cpu = cpu;
        this.clock = clock;
        this.memory = memory;
        immediate = new ImmediateCall(cpu, clock, memory);
        for (int id = 0; id < PROCESSES; id++) {
            // Applications nest, so process 0 has all the room that the others leave.
            int stackTop = id == 0 ? SystemRam.END : SystemRam.STACKS + id * SMALL_STACK_BYTES;
            processes[id] = new GemProcess(id, stackTop, catalogue);
        }
        current = processes[0];
        catalogue.add("guest-call", GuestCall.class, () -> new GuestCall(this, 0));
    }

    public Cpu cpu() {
        return cpu;
    }

    public Memory memory() {
        return memory;
    }

    public Meter meter() {
        return meter;
    }

    /** Milliseconds since power-on, which pass whatever a program has done to the timers. */
    public long millis() {
        return clock.now() * MILLIS_PER_SECOND / Board.CPU_HZ;
    }

    public TaskCatalogue catalogue() {
        return catalogue;
    }

    public int currentProcess() {
        return current.id;
    }

    /** Whether {@code process} is in system code that has something to do. */
    public boolean hasWork(int process) {
        return processes[process].isReady() || processes[process].innermost().debt > 0;
    }

    /** Whether the call that was made at that address is in progress and has something to do. */
    public boolean hasWorkFor(int callSite) {
        return Arrays.stream(processes).anyMatch(process -> process.callSite(0) == callSite && hasWork(process.id));
    }

    /** Whether the task that {@code process} will do next is of {@code kind}. */
    public boolean isDoing(int process, Class<? extends Task> kind) {
        return kind.isInstance(processes[process].innermost().top());
    }

    public boolean hasStarted() {
        return processes[0].isInside(Task.class);
    }

    /** Puts the CPU in process 0, with {@code boot} to do. */
    public void boot(Task... boot) {
        current.registers.giveTo(cpu);
        start(boot);
        jump(SystemRom.address(Label.RESUME));
    }

    /** Gives an unused process its life's work. */
    public void spawn(int process, Task... tasks) {
        processes[process].innermost().push(tasks);
    }

    /** Runs {@code tasks} in the current call, in order, before whatever it was doing. */
    public void start(Task... tasks) {
        current.innermost().push(tasks);
    }

    /** The frame of the current call. */
    public TrapFrame frame() {
        return new TrapFrame(memory, cpu.ssp());
    }

    /** The address of the instruction that made the current call; 0 in the system's own processes. */
    public int callSite() {
        return current.callSite(0);
    }

    /** The same for the call that the current one interrupted. */
    public int interruptedCallSite() {
        return current.callSite(1);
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
        int next = nextInstruction;
        int call = current.innermost().stackPointer;
        long owed = meter.take();
        int result = immediate.run(routine, arguments, failure);
        meter.putBack(owed);
        current.returnTo(call);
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
        current.innermost().stackPointer = stackPointer;
    }

    /** Whether the current process has an unfinished task of {@code kind}. */
    public boolean isInside(Class<? extends Task> kind) {
        return current.isInside(kind);
    }

    /** The same for any process. */
    public boolean isInside(int process, Class<? extends Task> kind) {
        return processes[process].isInside(kind);
    }

    /** Abandons all that the current process has begun since its innermost task of {@code kind}, which runs next. */
    public <T extends Task> @Nullable T unwindTo(Class<T> kind) {
        T task = current.unwindTo(kind);
        if (task != null) {
            cpu.setSsp(current.innermost().stackPointer);
        }
        return task;
    }

    /** Executes the illegal instruction {@code opcode} if it is one of the ROM's escapes. */
    public boolean execute(int opcode, Consumer<Escape> system) {
        int address = cpu.pc() & Bus.ADDRESS_MASK;
        Escape escape = SystemRom.isCode(address) ? Escape.of(opcode) : null;
        if (escape == null || (escape == Escape.RESUME && !current.returnTo(cpu.ssp()))) {
            return false;
        }
        if (immediate.refuses(escape)) {
            return true;
        }
        boolean inCall = escape == Escape.RESUME || escape.beginsCall();
        nextInstruction = inCall ? SystemRom.address(Label.RESUME) : address + Short.BYTES;
        clock.advance(ESCAPE_CYCLES);
        try {
            dispatch(escape, system);
        } catch (BusError error) {
            cpu.raiseBusError(error);
            return true;
        }
        if (inCall && !immediate.isRunning()) {
            current.innermost().debt += meter.take();
        } else {
            clock.advance(meter.take());
        }
        cpu.jump(nextInstruction);
        return true;
    }

    private void dispatch(Escape escape, Consumer<Escape> system) {
        if (escape == Escape.RESUME) {
            resume();
            return;
        }
        if (escape.beginsCall()) {
            current.enterCall(cpu.ssp(), frame().returnAddress() - Short.BYTES);
        }
        system.accept(escape);
    }

    private void resume() {
        Activation call = current.innermost();
        Task task = call.top();
        if (call.debt > 0) {
            call.debt -= waitForEvent(call.debt);
        } else if (task == null && current.isInCall()) {
            current.leaveCall();
            jump(SystemRom.address(Label.RTE));
        } else if ((task == null || task.yields()) ? schedule() : task.isReady()) {
            step(current.innermost());
        } else {
            waitForEvent(Long.MAX_VALUE);
        }
    }

    private static void step(Activation call) {
        int index = call.tasks.size() - 1;
        Task task = call.tasks.get(index);
        if (task.step()) {
            call.tasks.remove(task);
        }
    }

    /**
     * Passes the CPU to the next ready process in turn, the current one last; false if none is ready. As in GEM, the
     * accessory that was loaded last runs first, which decides the order of the Desk menu and of chained vectors.
     */
    private boolean schedule() {
        for (int distance = 1; distance <= PROCESSES; distance++) {
            GemProcess next = processes[Math.floorMod(current.id - distance, PROCESSES)];
            if (next.isReady()) {
                switchTo(next);
                return true;
            }
        }
        return false;
    }

    private void switchTo(GemProcess next) {
        if (next != current) {
            current.registers.takeFrom(cpu);
            next.registers.giveTo(cpu);
            current = next;
            meter.charge(Cost.PROCESS_SWITCH);
        }
    }

    /** Lets up to {@code limit} cycles pass, stopping where a chip may interrupt; returns how many did. */
    private long waitForEvent(long limit) {
        long cycles = Math.min(limit, Math.max(clock.deadline() - clock.now(), 0));
        clock.advance(cycles);
        return cycles;
    }

    @Override
    public void exchange(State state) {
        state.each("processes", List.of(processes));
        current = processes[state.int32("current", current.id)];
    }
}
