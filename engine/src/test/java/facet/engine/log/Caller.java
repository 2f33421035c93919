package facet.engine.log;

import facet.engine.trap.SystemCall;
import facet.engine.trap.TrapListener;
import facet.hardware.bus.Memory;
import facet.text.AtariCharset;
import facet.tos.program.LoadedProgram;
import java.util.stream.IntStream;

/** Plays both a program's VDI binding and the system that answers it. */
final class Caller {
    static final int BLOCK = 0x1000;
    static final int CONTRL = 0x1100;

    private static final int INTIN = 0x2000;
    private static final int PTSIN = 0x3000;
    private static final int INTOUT = 0x4000;
    private static final int PTSOUT = 0x5000;

    private final Memory memory;
    private final LoadedProgram program;
    private SystemCall call;
    private TrapListener listener;

    Caller(Memory memory, TrapListener listener, String name, int serial) {
        this.memory = memory;
        this.listener = listener;
        program = new LoadedProgram(name, 0x10000, 0x20000, serial);
    }

    static int[] words(int... words) {
        return words;
    }

    static int[] codes(String text) {
        return text.chars().map(c -> AtariCharset.fromUnicode((char) c)).toArray();
    }

    static int[] joined(int[] first, int[] second) {
        return IntStream.concat(IntStream.of(first), IntStream.of(second)).toArray();
    }

    void reportTo(TrapListener other) {
        listener = other;
    }

    /** Leaves contrl[5] stale, as the Alcyon bindings do. */
    Caller prepare(int handle, int opcode) {
        store(BLOCK, 0, CONTRL, 0, INTIN, 0, PTSIN, 0, INTOUT, 0, PTSOUT);
        store(CONTRL, opcode, 0, 0, 0, 0, 77, handle);
        call = new SystemCall(SystemCall.Kind.VDI, opcode, program, 0x10100, BLOCK);
        return this;
    }

    Caller sub(int subOpcode) {
        return contrl(5, subOpcode);
    }

    Caller contrl(int index, int... values) {
        store(CONTRL + 2 * index, values);
        return this;
    }

    Caller pts(int... values) {
        store(PTSIN, values);
        return contrl(1, values.length / 2);
    }

    Caller ints(int... values) {
        store(INTIN, values);
        return contrl(3, values.length);
    }

    Caller trap() {
        listener.called(call);
        return this;
    }

    /** Overwrites the inputs too, as a binding with shared arrays would see. */
    void returns(int[] points, int... ints) {
        memory.clear(INTIN, 64);
        memory.clear(PTSIN, 64);
        store(PTSOUT, points);
        store(INTOUT, ints);
        contrl(2, points.length / 2).contrl(4, ints.length);
        listener.returned(call);
    }

    void call(int... intout) {
        trap().returns(words(), intout);
    }

    void open(int handle) {
        prepare(1, 100).trap().contrl(6, handle).returns(words());
    }

    void mouse(int buttons) {
        prepare(1, 124).trap().returns(words(320, 200), buttons);
    }

    void evntMulti() {
        SystemCall aes = new SystemCall(SystemCall.Kind.AES, 25, program, 0x10200, 0x6000);
        listener.called(aes);
        listener.returned(aes);
    }

    void store(int address, int... words) {
        for (int i = 0; i < words.length; i++) {
            memory.writeWord(address + 2 * i, words[i] & 0xFFFF);
        }
    }
}
