package facet.tests.traps;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.memory.SystemVariables;
import java.util.stream.IntStream;

/** A place in the guest's memory, and 68000 code that records there all that the CPU holds. */
record Capture(Probe probe, int address) {
    static final int A0 = 8;
    static final int A1 = 9;
    static final int SP = 15;

    private static final int USP = 64;
    private static final int SAVPTR = 68;
    private static final int SR = 72;
    private static final int STACK = 74;
    private static final int STACK_LONGS = 5;

    Capture(Probe probe) {
        this(probe, probe.block(STACK + STACK_LONGS * Integer.BYTES));
    }

    /** d0 to a6, each with a value of its own that is no address. */
    static int[] marks() {
        return IntStream.range(0, SP).map(n -> 0x5AE00001 + n * 0x10110).toArray();
    }

    /** It changes only the condition codes. In user mode, the last two are left out. */
    int[] code(boolean supervisor) {
        int[] code = join(
                Words.of(0x40F9), // move sr,abs
                longs(address + SR),
                Words.of(0x48F9, 0xFFFF), // movem.l d0-a7,abs
                longs(address));
        for (int offset = 0; offset < STACK_LONGS * Integer.BYTES; offset += Integer.BYTES) {
            code = join(code, Words.of(0x23EF, offset), longs(address + STACK + offset)); // move.l offset(sp),abs
        }
        if (!supervisor) {
            return code;
        }
        return join(
                code,
                Words.of(0x23F8, SystemVariables.SAVPTR), // move.l savptr.w,abs
                longs(address + SAVPTR),
                Words.of(0x4E68, 0x23C8), // move usp,a0; move.l a0,abs
                longs(address + USP),
                Words.of(0x2079), // move.l abs,a0
                longs(address + A0 * Integer.BYTES));
    }

    boolean wasReached() {
        return register(SP) != 0;
    }

    /** d0 is 0, and a7 is 15. */
    int register(int number) {
        return probe.memory.readLong(address + number * Integer.BYTES);
    }

    int usp() {
        return probe.memory.readLong(address + USP);
    }

    int savptr() {
        return probe.memory.readLong(address + SAVPTR);
    }

    String mode() {
        int status = probe.memory.readWord(address + SR);
        return ((status & 0x2000) != 0 ? "supervisor" : "user") + ", mask " + (status >> Byte.SIZE & 7);
    }

    int conditionCodes() {
        return probe.memory.readWord(address + SR) & 0x1F;
    }

    /** From 4(sp) up. */
    int[] arguments(int words) {
        return probe.words(address + STACK + Integer.BYTES, words);
    }

    int addressArgument() {
        return probe.memory.readLong(address + STACK + Integer.BYTES);
    }

    /** The names of those among {@code registers}, one bit each from d0 up, that no longer hold their marks. */
    String changed(int registers) {
        return IntStream.range(0, SP)
                .filter(n -> (registers >> n & 1) != 0 && register(n) != marks()[n])
                .mapToObj(Capture::name)
                .toList()
                .toString();
    }

    static String name(int register) {
        return (register < A0 ? "d" : "a") + register % A0;
    }
}
