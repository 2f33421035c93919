package facet.tos.call;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.StateValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The five arrays of one VDI call. Values are signed words. An array is touched only when asked for, since bindings
 * leave the pointers to unused ones unset.
 */
public final class VdiCall implements StateValue<VdiCall> {
    /** In d0, this asks trap #2 for the VDI. */
    public static final int TRAP_SELECTOR = 0x73;
    /** v_opnwk numbers the ST's screens from here, in the order of Getrez. Device 1 is the screen as it is. */
    public static final int FIRST_SCREEN_DEVICE = 2;

    /** v_justified has so many flags before its string. */
    public static final int JUSTIFIED_FLAGS = 2;

    // Offsets in the parameter block.
    private static final int CONTRL = 0;
    private static final int INTIN = 4;
    private static final int PTSIN = 8;
    private static final int INTOUT = 12;
    private static final int PTSOUT = 16;

    // Indices into contrl.
    private static final int OPCODE = 0;
    private static final int PTSIN_COUNT = 1;
    private static final int PTSOUT_COUNT = 2;
    private static final int INTIN_COUNT = 3;
    private static final int INTOUT_COUNT = 4;
    private static final int SUB_OPCODE = 5;
    private static final int HANDLE = 6;
    private static final int FIRST_ADDRESS = 7;
    private static final int SECOND_ADDRESS = 9;
    private static final int FONT_CHAIN = 10;

    private final Memory memory;
    private final int parameterBlock;

    public VdiCall(Memory memory, int parameterBlock) {
        this.memory = memory;
        this.parameterBlock = parameterBlock;
    }

    public int opcode() {
        return read(CONTRL, OPCODE);
    }

    public int subOpcode() {
        return read(CONTRL, SUB_OPCODE);
    }

    /** Null if TOS 1.4 has no such function. */
    public @Nullable VdiFunction function() {
        return VdiFunction.of(opcode(), subOpcode());
    }

    public int handle() {
        return read(CONTRL, HANDLE);
    }

    /** The number of points in ptsin; never negative, like the other counts. */
    public int ptsinCount() {
        return count(PTSIN_COUNT);
    }

    /** The number of points in ptsout. */
    public int ptsoutCount() {
        return count(PTSOUT_COUNT);
    }

    public int intinCount() {
        return count(INTIN_COUNT);
    }

    public int intoutCount() {
        return count(INTOUT_COUNT);
    }

    public int intin(int index) {
        return read(INTIN, index);
    }

    /** {@code index} counts words, two to a point. */
    public int ptsin(int index) {
        return read(PTSIN, index);
    }

    public int intout(int index) {
        return read(INTOUT, index);
    }

    /** {@code index} counts words, two to a point. */
    public int ptsout(int index) {
        return read(PTSOUT, index);
    }

    /** Point number {@code index} of ptsin. */
    public Point point(int index) {
        return new Point(ptsin(2 * index), ptsin(2 * index + 1));
    }

    /** The rectangle between points {@code index} and {@code index + 1} of ptsin. */
    public Rect rectangle(int index) {
        return Rect.ofCorners(point(index), point(index + 1));
    }

    /** The address in contrl[7] and contrl[8]: a source MFDB, or a new vector. */
    public int firstAddress() {
        return memory.readLong(element(CONTRL, FIRST_ADDRESS));
    }

    /** The address in contrl[9] and contrl[10]: a destination MFDB, or the old vector. */
    public int secondAddress() {
        return memory.readLong(element(CONTRL, SECOND_ADDRESS));
    }

    /** The first of the fonts that a GDOS has loaded, which it adds to vst_load_fonts in contrl[10] and contrl[11]. */
    public int fontChain() {
        return memory.readLong(element(CONTRL, FONT_CHAIN));
    }

    /** All of intin. */
    public int[] intins() {
        int[] values = new int[intinCount()];
        Arrays.setAll(values, this::intin);
        return values;
    }

    public int intinAddress() {
        return element(INTIN, 0);
    }

    public void setSecondAddress(int address) {
        memory.writeLong(element(CONTRL, SECOND_ADDRESS), address);
    }

    public void setHandle(int handle) {
        write(CONTRL, HANDLE, handle);
    }

    /** Fills intout and sets its count. */
    public void returnInts(int... values) {
        writeAll(INTOUT, values);
        write(CONTRL, INTOUT_COUNT, values.length);
    }

    /** Sets one word of intout, and makes it the last. */
    public void appendInt(int index, int value) {
        write(INTOUT, index, value);
        write(CONTRL, INTOUT_COUNT, index + 1);
    }

    /** Fills ptsout with pairs of coordinates and sets its count. */
    public void returnPoints(int... coordinates) {
        writeAll(PTSOUT, coordinates);
        setPtsoutCount(coordinates.length / 2);
    }

    public void setPtsout(int index, int value) {
        write(PTSOUT, index, value);
    }

    public void setPtsoutCount(int points) {
        write(CONTRL, PTSOUT_COUNT, points);
    }

    @Override
    public VdiCall exchange(State state) {
        return new VdiCall(memory, state.int32("parameter-block", parameterBlock));
    }

    private int count(int index) {
        return Math.max(read(CONTRL, index), 0);
    }

    private int read(int array, int index) {
        return memory.readShort(element(array, index));
    }

    private void write(int array, int index, int value) {
        memory.writeWord(element(array, index), value & 0xFFFF);
    }

    private void writeAll(int array, int[] values) {
        for (int i = 0; i < values.length; i++) {
            write(array, i, values[i]);
        }
    }

    private int element(int array, int index) {
        return memory.readLong(parameterBlock + array) + index * Short.BYTES;
    }
}
