package facet.tests.differential;

import static facet.tests.differential.Opcodes.POP_BYTES;
import static facet.tests.differential.Opcodes.PUSH_WORD;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static facet.tos.call.Events.MU_MESAG;
import static facet.tos.call.Events.MU_TIMER;

import facet.disk.Volume;
import facet.engine.log.CallLog;
import facet.engine.trap.SystemCall;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import facet.text.AtariCharset;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.SystemFunction;
import facet.tos.call.VdiFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Makes system calls from inside a guest application, on the built-in system or on EmuTOS, and notes each with its
 * results in a transcript. The application has called appl_init, and the pointer is showing. See {@link Differential}.
 */
public final class Probe {
    /** Guest memory from here to {@link #END_OF_DATA} is the test's, at the same addresses on both systems. */
    public static final int DATA = 0x88000;

    public static final int END_OF_DATA = 0xC8000;

    /** Among the files, the name of the boot sector's code. */
    public static final String BOOT_SECTOR = "";

    /** What output arrays hold before a call. */
    public static final int UNWRITTEN = 0x5A5A;

    /** The parameter block, and after it the arrays. */
    private static final int BLOCK = ProbedMachine.MAILBOX + 0x1000;

    private static final int ARRAY_BYTES = 0x1000;
    private static final int GLOBAL = BLOCK + 0x100;
    private static final int OUTPUT_WORDS = 64;
    private static final int MESSAGE_WORDS = 8;
    private static final int GEM_VDI = 0x73;
    private static final int GEM_AES = 0xC8;

    /** What a VDI call has left in contrl[6], intout and ptsout. */
    public record VdiAnswer(int handle, int[] ints, int[] points) {}

    /** A string that was drawn. */
    public record Text(String text, Rect cells) {}

    public final Resolution resolution;
    public final Memory memory;
    public final LineAVariables lineA;
    public final User user;

    private final ProbedMachine machine;
    private final List<String> transcript = new ArrayList<>();
    private int folded;
    private int free = DATA;
    private int handle;
    private Consumer<User> meanwhile;

    private Probe(Model model, Path rom, Resolution resolution, Map<String, byte[]> files) {
        this.resolution = resolution;
        machine = new ProbedMachine(model, rom, resolution, files);
        memory = machine.memory;
        lineA = new LineAVariables(memory, machine.system.lineA().base());
        user = new User(machine);
        aes(AesFunction.APPL_INIT, 1, Words.of());
        transcript.clear();
    }

    /** The {@code files} go into the root of drive A; accessories among them are loaded. */
    public static Probe builtIn(Resolution resolution, Map<String, byte[]> files) {
        return new Probe(Model.ST, null, resolution, files);
    }

    /** Skips the test if the corpus lacks the ROM. */
    public static Probe rom(Resolution resolution, Map<String, byte[]> files) {
        return new Probe(Model.ST, Corpus.rom(), resolution, files);
    }

    /** On any model, for which EmuTOS needs its 256K. */
    public static Probe on(Model model, boolean rom, Resolution resolution) {
        return new Probe(model, rom ? Corpus.file("emutos/etos256us.img") : null, resolution, Map.of());
    }

    /** The files that make the probe run from the AUTO folder, before GEM has started. */
    public static Map<String, byte[]> inAutoFolder() {
        return Map.of("AUTO\\PROBE.PRG", ProbedMachine.program());
    }

    /** Opens a virtual workstation with the usual defaults, for the VDI calls that follow. */
    public VdiAnswer openWorkstation() {
        VdiAnswer answer = vdi(VdiFunction.V_OPNVWK, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2);
        handle = answer.handle();
        return answer;
    }

    public void useWorkstation(int chosen) {
        handle = chosen;
    }

    /** Hides the pointer too. */
    public void clearScreen() {
        vdi(VdiFunction.V_HIDE_C);
        vdi(VdiFunction.V_CLRWK);
    }

    public VdiAnswer vdi(VdiFunction function, int... ints) {
        return vdi(function, ints, Words.of());
    }

    /** The {@code addresses} go into contrl[7] and on. */
    public VdiAnswer vdi(VdiFunction function, int[] ints, int[] points, int... addresses) {
        int[] head = {function.opcode(), points.length / 2, 0, ints.length, 0, function.subOpcode(), handle};
        setArrays(join(head, longs(addresses)), ints, points, unwritten(), unwritten());
        run(Words.of(GEM_VDI, BLOCK), TRAP + 2);
        int[] contrl = words(array(0), head.length);
        VdiAnswer answer = new VdiAnswer(contrl[6], words(array(3), contrl[4]), words(array(4), 2 * contrl[2]));
        note(function.binding() + show(ints) + show(points), show(answer.ints()) + show(answer.points()));
        return answer;
    }

    /** Returns int_out, of which the call is to give {@code outputs} words. */
    public int[] aes(AesFunction function, int outputs, int[] ints, int... addresses) {
        int[] control = {
            function.opcode(), ints.length, outputs, addresses.length, function == AesFunction.RSRC_GADDR ? 1 : 0
        };
        setArrays(control, Words.of(), ints, unwritten(), longs(addresses), unwritten());
        memory.writeLong(BLOCK + Integer.BYTES, GLOBAL);
        run(Words.of(GEM_AES, BLOCK), TRAP + 2);
        int[] answer = words(array(3), outputs);
        note(function.binding() + show(ints), show(answer));
        return answer;
    }

    /** The application's messages, until none has come for so long. It notes nothing. */
    public List<int[]> takeMessages(int millis) {
        List<int[]> messages = new ArrayList<>();
        int buffer = block(MESSAGE_WORDS * Short.BYTES);
        int[] request = join(Words.of(MU_MESAG | MU_TIMER), new int[13], Words.of(millis, 0));
        while ((quietly(() -> aes(AesFunction.EVNT_MULTI, 1, request, buffer))[0] & MU_MESAG) != 0) {
            messages.add(words(buffer, MESSAGE_WORDS));
        }
        return messages;
    }

    /** The last AES call's addr_out[0]. */
    public int addressOut() {
        return memory.readLong(array(5));
    }

    /** The address of the application's global array. */
    public int global() {
        return GLOBAL;
    }

    /** Returns d0. The arguments are words, in the manual's order; {@link Words} helps with longs. */
    public int gemdos(GemdosFunction function, int... arguments) {
        return trap(1, function, arguments);
    }

    /** The same, where an Integer is a word, a Long a longword, and a String a pointer. */
    public int gemdosWith(GemdosFunction function, Object... arguments) {
        int[] words = join(Arrays.stream(arguments).map(this::wordsOf).toArray(int[][]::new));
        int result = quietly(() -> gemdos(function, words));
        note(function.binding() + List.of(arguments), result);
        return result;
    }

    private int[] wordsOf(Object argument) {
        if (argument instanceof Integer word) {
            return Words.of(word);
        }
        return longs(argument instanceof String text ? string(text) : ((Long) argument).intValue());
    }

    public int bios(BiosFunction function, int... arguments) {
        return trap(13, function, arguments);
    }

    public int xbios(XbiosFunction function, int... arguments) {
        return trap(14, function, arguments);
    }

    /** Runs 68000 code, such as one Line-A opcode, with d0 to a6 as given or 0. Returns them, and notes nothing. */
    public int[] run(int[] registers, int... code) {
        machine.start(registers, code);
        Consumer<User> action = meanwhile;
        meanwhile = null;
        if (action != null) {
            action.accept(user.waitFrames(2));
        }
        machine.await();
        return IntStream.range(0, ProbedMachine.REGISTERS)
                .map(machine::register)
                .toArray();
    }

    /** Logs every kind of call that the probe makes from now on. */
    public CallLog log(Writer out) {
        CallLog log = new CallLog(memory, () -> machine.board.cpu().d(0), EnumSet.allOf(SystemCall.Kind.class), out);
        log.useLineA(() -> lineA);
        machine.traps.add(log);
        return log;
    }

    /** What the user does once the next call has begun. It may note things, but not make calls. */
    public void meanwhile(Consumer<User> action) {
        meanwhile = action;
    }

    /** Whether the call that {@link #meanwhile} accompanies is over. */
    public boolean hasReturned() {
        return machine.hasReturned();
    }

    /** The address of a new block of zeros. */
    public int block(int bytes) {
        int address = free;
        free += (bytes + 1) & ~1;
        if (free > END_OF_DATA) {
            throw new IllegalStateException("the probe's memory is full; call freeBlocks");
        }
        memory.clear(address, bytes);
        return address;
    }

    public int block(int[] words) {
        int address = block(words.length * Short.BYTES);
        memory.writeWords(address, words);
        return address;
    }

    public int string(String text) {
        int address = block(text.length() + 1);
        memory.writeBytes(address, AtariCharset.encode(text));
        return address;
    }

    public void freeBlocks() {
        free = DATA;
    }

    /** Signed. */
    public int[] words(int address, int count) {
        return IntStream.range(0, count)
                .map(i -> memory.readShort(address + i * Short.BYTES))
                .toArray();
    }

    /** The logical screen, with the pointer if it shows. */
    public Pixels screen() {
        return new Pixels(resolution, memory.readBytes(memory.readLong(SystemVariables.V_BAS_AD), Pixels.BYTES));
    }

    public List<Text> texts() {
        return List.copyOf(machine.texts);
    }

    /** For a look at the chips and the drives. */
    public Board board() {
        return machine.board;
    }

    /** Only on the built-in system. */
    public void mount(char drive, Volume volume) {
        machine.builtIn.mount(drive, volume);
    }

    public long cycles() {
        return machine.board.clock().now();
    }

    public void note(String what, Object value) {
        transcript.add(what + " -> " + (value instanceof int[] words ? show(words) : value));
    }

    public void noteMessages() {
        takeMessages(100).forEach(message -> note("message", message));
    }

    public void noteScreen() {
        note("screen", screen().digest());
    }

    /** Leaves out of the transcript calls whose results are each system's own affair, such as addresses. */
    public <T> T quietly(Supplier<T> calls) {
        int before = transcript.size();
        T result = calls.get();
        transcript.subList(before, transcript.size()).clear();
        return result;
    }

    /** Replaces the lines since the last fold by their digest, which keeps a long list's recording short. */
    public List<String> fold(String label) {
        List<String> tail = transcript.subList(folded, transcript.size());
        List<String> lines = List.copyOf(tail);
        tail.clear();
        note(label, Pixels.digest(String.join("\n", lines).getBytes(StandardCharsets.UTF_8)));
        folded = transcript.size();
        return lines;
    }

    public List<String> transcript() {
        return List.copyOf(transcript);
    }

    private int trap(int number, SystemFunction function, int[] arguments) {
        int[] stack = join(Words.of(function.opcode()), arguments);
        int[] pushes = IntStream.range(0, stack.length)
                .flatMap(i -> IntStream.of(PUSH_WORD, stack[stack.length - 1 - i]))
                .toArray();
        int result = run(Words.of(), join(pushes, Words.of(TRAP + number, POP_BYTES, stack.length * Short.BYTES)))[0];
        note(function.binding() + show(arguments), result);
        return result;
    }

    private void setArrays(int[]... arrays) {
        for (int i = 0; i < arrays.length; i++) {
            memory.writeLong(BLOCK + i * Integer.BYTES, array(i));
            memory.writeWords(array(i), arrays[i]);
        }
    }

    private static int array(int index) {
        return BLOCK + ARRAY_BYTES * (index + 1);
    }

    private static int[] unwritten() {
        return IntStream.generate(() -> UNWRITTEN).limit(OUTPUT_WORDS).toArray();
    }

    private static String show(int[] words) {
        return Arrays.toString(words).replace(" ", "");
    }
}
