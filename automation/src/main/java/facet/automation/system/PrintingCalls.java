package facet.automation.system;

import facet.automation.trap.SystemCall;
import facet.automation.trap.TrapListener;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.hardware.memory.Memory;
import java.util.function.IntConsumer;

/** Passes on what programs print on the console, for a system whose GEMDOS does not reach it by a trap of its own. */
public record PrintingCalls(Memory memory, IntConsumer console) implements TrapListener {
    // The devices of Bconout.
    private static final int CON = 2;
    private static final int RAW_CON = 5;

    // The handles of Fwrite.
    private static final int STANDARD_OUTPUT = 1;
    private static final int CON_HANDLE = -1;

    /** The argument that makes Crawio read instead of print. */
    private static final int CRAWIO_READ = 0xFF;

    private static final int LONGEST_TEXT = 0xFFFF;

    /** Whether this is a Bconout to the screen, with or without its control characters. */
    public static boolean isConsoleOutput(SystemCall call, Memory memory) {
        return call.kind() == SystemCall.Kind.BIOS
                && call.opcode() == BiosFunction.BCONOUT.opcode()
                && (memory.readWord(call.arguments()) == CON || isRaw(call, memory));
    }

    /** For a Bconout. */
    public static boolean isRaw(SystemCall call, Memory memory) {
        return memory.readWord(call.arguments()) == RAW_CON;
    }

    /** For a Bconout. */
    public static int characterOf(SystemCall call, Memory memory) {
        return memory.readWord(call.arguments() + Short.BYTES) & 0xFF;
    }

    @Override
    public void called(SystemCall call) {
        GemdosFunction function = call.kind() == SystemCall.Kind.GEMDOS ? GemdosFunction.of(call.opcode()) : null;
        int arguments = call.arguments();
        if (isConsoleOutput(call, memory)) {
            console.accept(characterOf(call, memory));
        } else if (function == GemdosFunction.CCONOUT
                || (function == GemdosFunction.CRAWIO && memory.readWord(arguments) != CRAWIO_READ)) {
            console.accept(memory.readWord(arguments) & 0xFF);
        } else if (function == GemdosFunction.CCONWS) {
            int text = memory.readLong(arguments);
            for (int i = 0; i < LONGEST_TEXT && memory.readByte(text + i) != 0; i++) {
                console.accept(memory.readByte(text + i));
            }
        } else if (function == GemdosFunction.FWRITE && isConsole(memory.readShort(arguments))) {
            int count = Math.min(memory.readLong(arguments + Short.BYTES), LONGEST_TEXT);
            int text = memory.readLong(arguments + Short.BYTES + Integer.BYTES);
            for (int i = 0; i < count; i++) {
                console.accept(memory.readByte(text + i));
            }
        }
    }

    @Override
    public void returned(SystemCall call) {}

    private static boolean isConsole(int handle) {
        return handle == STANDARD_OUTPUT || handle == CON_HANDLE;
    }
}
