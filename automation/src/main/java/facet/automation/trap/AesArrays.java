package facet.automation.trap;

import facet.hardware.memory.Memory;

/** The integer arrays of an AES call's parameter block. Words are unsigned. */
public record AesArrays(Memory memory, int parameterBlock) {
    private static final int INT_IN = 8;
    private static final int INT_OUT = 12;

    public int intIn(int index) {
        return word(INT_IN, index);
    }

    public int intOut(int index) {
        return word(INT_OUT, index);
    }

    private int word(int array, int index) {
        return memory.readWord(memory.readLong(parameterBlock + array) + index * Short.BYTES);
    }
}
