package facet.gem.kernel;

import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;
import java.util.Arrays;

/** A call's arguments on the caller's stack, taken in the order of its C binding. */
public final class Arguments {
    private final Memory memory;
    private int next;

    public Arguments(Memory memory, int address) {
        this.memory = memory;
        next = address;
    }

    /** Signed. */
    public int word() {
        next += Short.BYTES;
        return memory.readShort(next - Short.BYTES);
    }

    public int longword() {
        next += Integer.BYTES;
        return memory.readLong(next - Integer.BYTES);
    }

    /** The next {@code count} words, whatever they mean. */
    public int[] words(int count) {
        int[] words = new int[count];
        Arrays.setAll(words, i -> word());
        return words;
    }

    public Arguments skipWord() {
        next += Short.BYTES;
        return this;
    }

    public Arguments skipLongword() {
        return skipWord().skipWord();
    }

    /** The string that a pointer leads to. */
    public String string() {
        return GuestStrings.read(memory, longword());
    }
}
