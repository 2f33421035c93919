package facet.tests.differential;

import static facet.tests.differential.Opcodes.RTS;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.engine.system.BuiltInGuest;
import facet.engine.system.GuestSystem;
import facet.engine.trap.TrapWatcher;
import facet.gem.BuiltInSystem;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.LoadedMedia;
import facet.tests.disks.Roms;
import facet.tos.program.LoadedProgram;
import facet.tos.system.BootOptions;
import facet.tos.system.GuestFault;
import facet.tos.system.SystemObserver;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A machine that runs CALLPROBE.PRG, and the mailbox through which that program is given code to run. */
final class ProbedMachine implements SystemObserver {
    static final int MAILBOX = 0x80000;
    static final int REGISTERS = 15;

    private static final String PROGRAM = "CALLPROBE.PRG";
    private static final String NAME_ON_DISK = "PROBE.PRG";
    private static final int STATE = MAILBOX + REGISTERS * Integer.BYTES;
    private static final int CODE = MAILBOX + 0x100;
    private static final LoadedProgram GIVEN_CODE = new LoadedProgram("PROBE", CODE, CODE + 0xF00, -1);
    private static final int READY = 0x5244;
    private static final int PENDING = 0x474F;
    private static final int SLICE_CYCLES = 1000;
    private static final long PATIENCE_CYCLES = 120L * Board.CPU_HZ;
    private static final LocalDateTime CLOCK = LocalDateTime.of(1986, 10, 1, 12, 0);

    final GuestSystem system;
    final BuiltInSystem builtIn;
    final Board board;
    final Memory memory;
    final TrapWatcher traps;
    final List<Probe.Text> texts = new ArrayList<>();
    private GuestFault fault;

    /** With no {@code rom}, the built-in system. */
    ProbedMachine(Model model, Path rom, Resolution resolution, Map<String, byte[]> files) {
        MachineOptions options = MachineOptions.NONE.with(MachineOption.RUN, "A:\\" + NAME_ON_DISK);
        LoadedMedia media = LoadedMedia.of(
                rom == null ? options : options.withTos(rom),
                MediaUse.TEST,
                () -> disk(files),
                new RunFiles(),
                line -> {});
        BootOptions boot = new BootOptions(RamSize.M1, resolution, 1, CLOCK, media.accessories(), media.program())
                .withMachine(model, RamSize.M1, resolution);
        builtIn = rom == null ? new BuiltInSystem(boot, this) : null;
        system = rom == null
                ? new BuiltInGuest(builtIn)
                : Roms.guest(media.items().tos(), boot, this);
        board = system.board();
        memory = board.memory();
        media.drives().insert(board);
        board.drive(1).setConnected(rom == null);
        board.setFastFloppy(true);
        traps = new TrapWatcher(
                board.cpu(), memory, address -> GIVEN_CODE.contains(address) ? GIVEN_CODE : system.programAt(address));
        system.watch(traps);
        // A ROM moves its RAM about while it measures it.
        board.runFrame();
        await();
    }

    void start(int[] registers, int[] code) {
        for (int i = 0; i < REGISTERS; i++) {
            memory.writeLong(MAILBOX + i * Integer.BYTES, i < registers.length ? registers[i] : 0);
        }
        memory.writeWords(CODE, code);
        memory.writeWord(CODE + code.length * Short.BYTES, RTS);
        memory.writeWord(STATE, PENDING);
    }

    boolean hasReturned() {
        return memory.readWord(STATE) == READY;
    }

    void await() {
        long deadline = board.clock().now() + PATIENCE_CYCLES;
        while (!hasReturned()) {
            if (fault != null || board.clock().now() > deadline) {
                throw new AssertionError(fault != null ? fault.message() : "the call has not returned");
            }
            board.runCycles(SLICE_CYCLES);
        }
    }

    int register(int number) {
        return memory.readLong(MAILBOX + number * Integer.BYTES);
    }

    @Override
    public void fault(GuestFault crash) {
        fault = crash;
    }

    @Override
    public void notice(String line) {}

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {
        texts.add(new Probe.Text(text, cells));
    }

    @Override
    public void pixelsMoved(Rect from, Point to) {}

    static byte[] program() {
        return Guest.bytes(PROGRAM);
    }

    private static FloppyDisk disk(Map<String, byte[]> others) {
        Map<String, byte[]> files = new TreeMap<>(others);
        files.putIfAbsent(NAME_ON_DISK, program());
        Floppy floppy = new Floppy();
        Optional.ofNullable(files.remove(Probe.BOOT_SECTOR)).ifPresent(floppy::withBootCode);
        files.forEach(floppy::with);
        return floppy.disk();
    }
}
