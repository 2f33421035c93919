package facet.tests.traps;

import static facet.tests.differential.Opcodes.JMP;
import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What each routine that the system calls finds in the registers and on the stack, against EmuTOS. */
class CallbacksTest {
    private static final int STATVEC = 12;
    private static final int MOUSEVEC = 16;
    private static final int CLOCKVEC = 20;
    private static final int JOYVEC = 24;
    private static final int IKBDSYS = 32;
    private static final int G_USERDEF = 24;

    @Test
    void packetsOfTheKeyboard() {
        Differential.assertAsRecorded("packet-handlers", Resolution.HIGH, probe -> {
            int vectors = probe.quietly(() -> probe.xbios(XbiosFunction.KBDVBASE));
            notePacket(probe, "mouse", vectors + MOUSEVEC, 3, () -> probe.user.move(323, 200));
            notePacket(probe, "joystick 1", vectors + JOYVEC, 3, () -> probe.user.stick(1, JoystickSwitch.LEFT, true));
            notePacket(probe, "status", vectors + STATVEC, 7, () -> tellKeyboard(probe, 0x8B));
            notePacket(probe, "joystick 0", vectors + JOYVEC, 3, () -> {
                tellKeyboard(probe, 0x14);
                probe.user.stick(0, JoystickSwitch.UP, true);
            });
            notePacket(probe, "both joysticks", vectors + JOYVEC, 2, () -> tellKeyboard(probe, 0x15, 0x16));
            notePacket(probe, "absolute mouse", vectors + MOUSEVEC, 5, () -> {
                tellKeyboard(probe, 0x09, 1, 0, 1, 0, 0x0E, 0, 0, 5, 0, 6, 0x0D);
            });
            notePacket(probe, "clock", vectors + CLOCKVEC, 5, () -> {
                tellKeyboard(probe, 0x1B, 0x87, 0x06, 0x05, 0x04, 0x03, 0x02, 0x1C);
            });
            probe.note(
                    "ikbdsys",
                    hook(probe, vectors + IKBDSYS, () -> probe.user.key("A")).mode());
        });
    }

    @Test
    void interrupts() {
        Differential.assertAsRecorded("interrupt-handlers", Resolution.HIGH, probe -> {
            Runnable wait = () -> probe.user.waitFrames(5);
            Capture timer = hook(probe, SystemVariables.ETV_TIMER, wait);
            probe.note("etv_timer in " + timer.mode(), timer.arguments(1));
            int slot = probe.memory.readLong(SystemVariables.VBLQUEUE) + 3 * Integer.BYTES;
            probe.note("the VBL queue", hook(probe, slot, wait).mode());
            probe.note(
                    "vex_timv",
                    hook(probe, probe.lineA.address(LineAVariables.USER_TIM), wait)
                            .mode());
            noteMouse(probe, "vex_motv", LineAVariables.USER_MOT, 2, () -> probe.user.move(330, 210));
            noteMouse(probe, "vex_curv", LineAVariables.USER_CUR, 2, () -> probe.user.move(340, 220));
            noteMouse(probe, "vex_butv", LineAVariables.USER_BUT, 1, () -> probe.user.button(MouseButton.RIGHT, true));
        });
    }

    @Test
    void drivers() {
        Differential.assertAsRecorded("driver-arguments", Resolution.HIGH, probe -> {
            int buffer = probe.block(512);
            noteDriver(probe, SystemVariables.XCONOUT + 2 * Integer.BYTES, Call.bios(BiosFunction.BCONOUT, 2, 'x'));
            noteDriver(probe, SystemVariables.XCONSTAT + 2 * Integer.BYTES, Call.bios(BiosFunction.BCONSTAT, 2));
            noteDriver(probe, SystemVariables.XCOSTAT + 2 * Integer.BYTES, Call.bios(BiosFunction.BCOSTAT, 2));
            noteDriver(probe, SystemVariables.HDV_BPB, Call.bios(BiosFunction.GETBPB, 0));
            noteDriver(probe, SystemVariables.HDV_MEDIACH, Call.bios(BiosFunction.MEDIACH, 0));
            noteDriver(
                    probe,
                    SystemVariables.HDV_RW,
                    Call.bios(BiosFunction.RWABS, join(Words.of(0), longs(buffer), Words.of(1, 2, 0))));
        });
    }

    @Test
    void aTerminationHandlerMayJumpBackAnyNumberOfTimes() {
        Differential.assertAsRecorded("etv-term", Resolution.HIGH, probe -> {
            for (int round = 0; round < 3; round++) {
                Capture inside = new Capture(probe);
                int home = probe.block(2 * Integer.BYTES);
                int[] back = join(
                        Words.of(0x2E79), // move.l abs,sp
                        longs(home + Integer.BYTES),
                        Words.of(0x46FC, 0x0300, 0x2E79), // move #$300,sr; move.l abs,sp
                        longs(home),
                        Words.of(RTS));
                int[] keepSsp =
                        join(Words.of(0x2078, SystemVariables.SAVPTR, 0x23E8, 36), longs(home + 4), Words.of(RTS));
                probe.run(Words.of(), Call.supexec(probe.block(keepSsp)));
                probe.memory.writeLong(SystemVariables.ETV_TERM, probe.block(join(inside.code(true), back)));
                probe.run(Words.of(), join(Words.of(0x23CF), longs(home), Words.of(0x4267, 0x4E41))); // Pterm0
                probe.note("etv_term", inside.wasReached() + " in " + inside.mode());
            }
        });
    }

    @Test
    void aUserDefinedObjectMayOverwriteTheCallsArraysAndEveryRegister() {
        Differential.assertAsRecorded("userdef-arrays", Resolution.HIGH, probe -> {
            for (AesFunction function : new AesFunction[] {AesFunction.OBJC_DRAW, AesFunction.FORM_BUTTON}) {
                Capture inside = new Capture(probe);
                int arrays = probe.block(64);
                int routine = probe.block(join(
                        inside.code(true),
                        Words.of(0x41F9), // lea abs,a0
                        longs(arrays),
                        Words.of(0x701F, 0x30FC, 3, 0x51C8, 0xFFFA, 0x7000, RTS))); // 32 times: move.w #3,(a0)+
                int radioAndLast = 0x31;
                int tree = probe.block(join(
                        Words.of(-1, 1, 1, 25, 0, 0, 0, 0, 0, 0, 640, 400),
                        Words.of(0, -1, -1, G_USERDEF, radioAndLast, 0),
                        longs(probe.block(longs(routine, 0))),
                        Words.of(20, 20, 100, 40)));
                int[] ints = function == AesFunction.OBJC_DRAW ? Words.of(0, 1, 0, 0, 640, 400) : Words.of(1, 1);
                probe.memory.writeWords(arrays, function.opcode(), ints.length, ints.length == 2 ? 2 : 1, 1, 0);
                probe.memory.writeWords(arrays + 12, ints);
                probe.memory.writeLong(arrays + 48, tree);
                int[] registers = Capture.marks();
                registers[0] = Call.AES;
                registers[1] = probe.block(longs(arrays, probe.global(), arrays + 12, arrays + 32, arrays + 48, 0));
                Call call = new Call(function.binding(), Words.of(), registers, 0x4E42, 0x7EFC);
                TrapRegistersTest.note(probe, call, false);
                probe.note("in " + inside.mode() + ", int_out", probe.words(arrays + 32, 3));
            }
        });
    }

    private static void notePacket(Probe probe, String name, int vector, int bytes, Runnable cause) {
        Capture inside = hook(probe, vector, cause);
        int packet = inside.register(Capture.A0);
        probe.note(name + " in " + inside.mode(), Arrays.toString(probe.memory.readBytes(packet, bytes)));
        probe.note("4(sp) - a0", inside.addressArgument() - packet);
        if (name.contains("joystick")) {
            probe.note("d0", inside.register(0) & 0xFF);
        }
    }

    private static void noteMouse(Probe probe, String name, int variable, int registers, Runnable cause) {
        Capture inside = hook(probe, probe.lineA.address(variable), cause);
        probe.note(
                name + " in " + inside.mode(),
                IntStream.range(0, registers)
                        .map(n -> (short) inside.register(n))
                        .toArray());
    }

    private static void noteDriver(Probe probe, int vector, Call call) {
        int savptr = probe.memory.readLong(SystemVariables.SAVPTR);
        Call.Effect[] effect = new Call.Effect[1];
        Capture inside = hook(probe, vector, () -> effect[0] = TrapRegistersTest.note(probe, call, false));
        // EmuTOS gives a device's number only to its routine for output.
        boolean hasArguments = vector < SystemVariables.XCONSTAT || vector >= SystemVariables.XCONOUT;
        int depth = effect[0].before().register(Capture.SP) - inside.register(Capture.SP);
        probe.note("driver in " + inside.mode(), inside.arguments(hasArguments ? call.stack().length - 1 : 0));
        probe.note("on the caller's stack", depth > 0 && depth < 100);
        probe.note("savptr", inside.savptr() - savptr);
    }

    /** What the routine at {@code vector} found the last time that it was called during {@code cause}. */
    private static Capture hook(Probe probe, int vector, Runnable cause) {
        Capture capture = new Capture(probe);
        int old = probe.memory.readLong(vector);
        int[] end = old == 0 ? Words.of(RTS) : join(Words.of(JMP), longs(old));
        probe.memory.writeLong(vector, probe.block(join(capture.code(true), end)));
        cause.run();
        probe.memory.writeLong(vector, old);
        assertThat(capture.wasReached()).as("the vector at %x", vector).isTrue();
        return capture;
    }

    private static void tellKeyboard(Probe probe, int... bytes) {
        for (int value : bytes) {
            probe.quietly(() -> probe.bios(BiosFunction.BCONOUT, 4, value));
        }
        probe.user.waitFrames(5);
    }
}
