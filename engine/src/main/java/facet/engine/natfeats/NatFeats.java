package facet.engine.natfeats;

import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.m68k.BusError;
import facet.m68k.Cpu;
import facet.m68k.EscapeHandler;
import facet.text.AtariCharset;
import facet.tos.memory.GuestStrings;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** Native Features: two illegal opcodes by which a program talks to ARAnyM, Hatari and other emulators. */
public final class NatFeats implements EscapeHandler {
    private static final int GET_ID = 0x7300;
    private static final int CALL = 0x7301;
    private static final int CYCLES = 4;

    /** The bits below a feature's number choose one of its functions. */
    private static final int FEATURE_SHIFT = 20;

    private static final int INTERFACE_VERSION = 0x00010000;
    private static final String NAME = "Facet";
    private static final int LONGEST_TEXT = 1 << 20;

    private static final Pattern EXIT_NAMES = Pattern.compile("NF_(EXIT|SHUTDOWN)", Pattern.CASE_INSENSITIVE);

    private enum Feature {
        NF_NAME,
        NF_VERSION,
        NF_STDERR,
        NF_EXIT,
        NF_SHUTDOWN
    }

    private final Board board;
    private final Cpu cpu;
    private final Memory memory;
    private final EscapeHandler system;
    private final Consumer<byte[]> stderr;
    private final IntConsumer exit;
    private boolean exited;

    private NatFeats(Board board, Consumer<byte[]> stderr, IntConsumer exit) {
        this.board = board;
        this.stderr = stderr;
        this.exit = exit;
        cpu = board.cpu();
        memory = board.memory();
        system = cpu.escapeHandler();
    }

    public static void install(Board board, Consumer<byte[]> stderr, IntConsumer exit) {
        board.cpu().setEscapeHandler(new NatFeats(board, stderr, exit));
    }

    public static boolean isCall(int opcode) {
        return opcode == GET_ID || opcode == CALL;
    }

    /** A program gets at a feature by its name, so without these names in memory none is going to exit. */
    public static boolean isExitNamedIn(Memory memory, RamSize ram) {
        String text = new String(memory.readBytes(0, ram.bytes()), StandardCharsets.ISO_8859_1);
        return EXIT_NAMES.matcher(text).find();
    }

    @Override
    public boolean escape(int opcode) {
        if (!isCall(opcode)) {
            return system.escape(opcode);
        }
        board.clock().advance(CYCLES);
        exited = false;
        try {
            cpu.setD(0, opcode == GET_ID ? idOf(GuestStrings.read(memory, argument(0))) : call(argument(0)));
            // What follows an exit may be anything, so the program stays where it is.
            cpu.jump(exited ? cpu.pc() : cpu.pc() + Short.BYTES);
        } catch (BusError error) {
            cpu.raiseBusError(error);
        }
        return true;
    }

    /** Both opcodes are the body of a C function, so the longs follow a return address. */
    private int argument(int index) {
        return memory.readLong(cpu.a(7) + (index + 1) * Integer.BYTES);
    }

    private static int idOf(String name) {
        for (Feature feature : Feature.values()) {
            if (feature.name().equalsIgnoreCase(name)) {
                return (feature.ordinal() + 1) << FEATURE_SHIFT;
            }
        }
        return 0;
    }

    private int call(int id) {
        int index = (id >>> FEATURE_SHIFT) - 1;
        if (index < 0 || index >= Feature.values().length) {
            return 0;
        }
        boolean isFirstFunction = id << (Integer.SIZE - FEATURE_SHIFT) == 0;
        return switch (Feature.values()[index]) {
            case NF_NAME -> copyName(argument(1), argument(2));
            case NF_VERSION -> INTERFACE_VERSION;
            case NF_STDERR -> isFirstFunction ? print(argument(1)) : 0;
            case NF_EXIT -> exit(argument(1));
            case NF_SHUTDOWN -> exit(0);
        };
    }

    /** As snprintf does. */
    private int copyName(int buffer, int size) {
        if (size > 0) {
            GuestStrings.write(memory, buffer, NAME.substring(0, Math.min(NAME.length(), size - 1)));
        }
        return NAME.length();
    }

    private int print(int address) {
        byte[] text = AtariCharset.encode(GuestStrings.read(memory, address, LONGEST_TEXT));
        stderr.accept(text);
        return text.length;
    }

    private int exit(int status) {
        exited = true;
        exit.accept(status);
        return 0;
    }
}
