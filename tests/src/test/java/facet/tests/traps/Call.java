package facet.tests.traps;

import static facet.tests.differential.Opcodes.POP_BYTES;
import static facet.tests.differential.Opcodes.PUSH_WORD;
import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.LineAFunction;
import facet.tos.call.SystemFunction;
import facet.tos.call.VdiFunction;
import facet.tos.call.XbiosFunction;
import java.util.stream.IntStream;

/**
 * One system call as 68000 code, which is made with a mark in every register that it does not use.
 *
 * @param kept one bit for each register that a caller may count on, from d0 up
 */
record Call(String name, int[] stack, int[] registers, int instruction, int kept) {
    static final int AES = 0xC8;
    static final int BELOW_STACK_WORDS = 40;
    static final int UNTOUCHED = 0x7E7E;

    private static final int D3_TO_D7_AND_A3_TO_A6 = 0x78F8;
    private static final int ALL_BUT_D0 = 0x7FFE;
    private static final int D1 = 2;

    /** The CPU just before the trap and just after it, and what the call has left below the stack pointer. */
    record Effect(Capture before, Capture after, int[] belowStack) {}

    static Call gemdos(GemdosFunction function, int... arguments) {
        return onStack(function, arguments, 1, ALL_BUT_D0);
    }

    static Call bios(BiosFunction function, int... arguments) {
        return onStack(function, arguments, 13, D3_TO_D7_AND_A3_TO_A6);
    }

    static Call xbios(XbiosFunction function, int... arguments) {
        return onStack(function, arguments, 14, D3_TO_D7_AND_A3_TO_A6);
    }

    static Call aes(Probe probe, AesFunction function, int[] ints, int... addresses) {
        int control = probe.block(Words.of(function.opcode(), ints.length, 1, addresses.length, 0));
        int block = probe.block(
                longs(control, probe.global(), probe.block(ints), probe.block(16), probe.block(longs(addresses)), 0));
        return gem(function, AES, block);
    }

    static Call vdi(Probe probe, VdiFunction function, int handle, int... ints) {
        int control = probe.block(Words.of(function.opcode(), 0, 0, ints.length, 0, function.subOpcode(), handle));
        int block = probe.block(longs(control, probe.block(ints), probe.block(16), probe.block(256), probe.block(256)));
        return gem(function, 0x73, block);
    }

    static Call lineA(LineAFunction function) {
        return new Call(
                function.binding(), Words.of(), Capture.marks(), 0xA000 + function.opcode(), D3_TO_D7_AND_A3_TO_A6);
    }

    /** It runs on a stack of its own, in supervisor mode too. */
    Effect make(Probe probe, boolean supervisor) {
        Capture before = new Capture(probe);
        Capture after = new Capture(probe);
        int top = probe.block(0x1000) + 0xF00 - stack.length * Short.BYTES;
        int below = top - BELOW_STACK_WORDS * Short.BYTES;
        probe.memory.writeWords(
                below,
                IntStream.generate(() -> UNTOUCHED).limit(BELOW_STACK_WORDS).toArray());
        probe.memory.writeWords(top, stack);
        int home = probe.block(Integer.BYTES);
        int[] body = join(
                Words.of(0x23CF), // move.l sp,abs
                longs(home),
                Words.of(0x4CF9, 0xFFFF), // movem.l abs,d0-a7
                longs(probe.block(join(longs(registers), longs(top)))),
                before.code(supervisor),
                Words.of(0x44FC, 0x15, instruction), // move #$15,ccr
                after.code(supervisor),
                Words.of(0x2E79), // move.l abs,sp
                longs(home),
                Words.of(RTS));
        probe.run(Words.of(), supervisor ? supexec(probe.block(body)) : body);
        return new Effect(before, after, probe.words(below, BELOW_STACK_WORDS));
    }

    static int[] supexec(int routine) {
        return join(
                Words.of(0x4879), // pea abs
                longs(routine),
                Words.of(PUSH_WORD, XbiosFunction.SUPEXEC.opcode(), TRAP + 14, POP_BYTES, 6));
    }

    private static Call onStack(SystemFunction function, int[] arguments, int trap, int kept) {
        return new Call(
                function.binding(), join(Words.of(function.opcode()), arguments), Capture.marks(), TRAP + trap, kept);
    }

    private static Call gem(SystemFunction function, int selector, int block) {
        int[] registers = Capture.marks();
        registers[0] = selector;
        registers[1] = block;
        return new Call(function.binding(), Words.of(), registers, TRAP + 2, ALL_BUT_D0 & ~D1);
    }
}
