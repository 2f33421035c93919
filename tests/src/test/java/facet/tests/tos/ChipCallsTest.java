package facet.tests.tos;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.BiosFunction.BCONIN;
import static facet.tos.call.BiosFunction.BCONOUT;
import static facet.tos.call.BiosFunction.BCONSTAT;
import static facet.tos.call.BiosFunction.BCOSTAT;
import static facet.tos.call.BiosFunction.SETEXC;
import static facet.tos.call.BiosFunction.TICKCAL;
import static facet.tos.call.GemdosFunction.CAUXIS;
import static facet.tos.call.GemdosFunction.CAUXOS;
import static facet.tos.call.GemdosFunction.CCONIS;
import static facet.tos.call.GemdosFunction.CCONOS;
import static facet.tos.call.GemdosFunction.CPRNOS;
import static facet.tos.call.GemdosFunction.TGETTIME;
import static facet.tos.call.XbiosFunction.BLITMODE;
import static facet.tos.call.XbiosFunction.CURSCONF;
import static facet.tos.call.XbiosFunction.DOSOUND;
import static facet.tos.call.XbiosFunction.GETREZ;
import static facet.tos.call.XbiosFunction.GIACCESS;
import static facet.tos.call.XbiosFunction.INITMOUS;
import static facet.tos.call.XbiosFunction.IOREC;
import static facet.tos.call.XbiosFunction.JDISINT;
import static facet.tos.call.XbiosFunction.JENABINT;
import static facet.tos.call.XbiosFunction.KBDVBASE;
import static facet.tos.call.XbiosFunction.LOGBASE;
import static facet.tos.call.XbiosFunction.MFPINT;
import static facet.tos.call.XbiosFunction.OFFGIBIT;
import static facet.tos.call.XbiosFunction.ONGIBIT;
import static facet.tos.call.XbiosFunction.PHYSBASE;
import static facet.tos.call.XbiosFunction.RANDOM;
import static facet.tos.call.XbiosFunction.RSCONF;
import static facet.tos.call.XbiosFunction.SETCOLOR;
import static facet.tos.call.XbiosFunction.SETPALETTE;
import static facet.tos.call.XbiosFunction.SETPRT;
import static facet.tos.call.XbiosFunction.SETSCREEN;
import static facet.tos.call.XbiosFunction.VSYNC;
import static facet.tos.call.XbiosFunction.XBTIMER;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.tos.call.SystemFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The BIOS's and XBIOS's calls for devices and chips, with edge arguments: their answers and what they leave. */
class ChipCallsTest {
    private static final long RTE = BUFFER + 0x1000;
    private static final int STATVEC = 12;
    private static final int MOUSEVEC = 16;
    private static final int CLOCKVEC = 20;
    private static final int DRVSTAT = 36;

    private Calls calls;
    private Memory memory;

    private void start(Calls given) {
        calls = given;
        memory = calls.probe().memory;
        memory.writeWords((int) RTE, 0x4E73, RTS);
    }

    @Test
    void devices() throws IOException {
        RomAnswers.assertOnFloppy("devices", given -> {
            start(given);
            for (int device : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 255, -1}) {
                calls.call(BCONSTAT, device);
                calls.call(BCOSTAT, device);
                if (device != 0) {
                    calls.probe().note("Bconout " + device + " succeeds", calls.quietly(BCONOUT, device, 0x100) != 0);
                }
                if (device < 0 || device > 3) {
                    calls.call(BCONIN, device);
                }
            }
            List.of(CCONIS, CCONOS, CAUXIS, CAUXOS, CPRNOS).forEach(calls::call);
            for (int device : new int[] {0, 1, 2, 3, -1}) {
                int iorec = calls.quietly(IOREC, device);
                calls.probe().note("Iorec " + device, iorec <= 0 ? iorec : hex(iorec + 4, 2) + hex(iorec + 10, 4));
            }
            calls.call(TICKCAL);
            for (int vector : new int[] {0x2F, 0x4F, 0x50, 0xFF, 0x107, 0x7F00}) {
                int old = calls.quietly(SETEXC, vector, -1L);
                boolean same = old == memory.readLong(vector * 4);
                calls.quietly(SETEXC, vector, -2L);
                calls.probe().note("Setexc " + vector, same + " " + calls.quietly(SETEXC, vector, (long) old));
            }
            IntStream.of(-1, 0, 1, 3, -1).forEach(mode -> calls.call(BLITMODE, mode));
            for (int function = -1; function <= 8; function++) {
                calls.quietly(CURSCONF, 4, 0x1FE);
                int result = calls.quietly(CURSCONF, function, 7);
                calls.probe()
                        .note(
                                "Cursconf " + function,
                                (function == 1 ? 0 : result) + " rate " + calls.quietly(CURSCONF, 5, 0));
            }
            IntStream.of(-1, 0x3F, -2, 0, -1).forEach(bits -> calls.call(SETPRT, bits));
            calls.probe()
                    .note(
                            "Random has 24 bits",
                            IntStream.range(0, 50)
                                    .map(i -> calls.quietly(RANDOM))
                                    .reduce(0, (all, one) -> all | one));
        });
    }

    @Test
    void screen() throws IOException {
        RomAnswers.assertOnFloppy("screen-calls", given -> {
            start(given);
            long base = calls.call(LOGBASE);
            for (long[] bases : new long[][] {
                {BUFFER, -1}, {-1, BUFFER + 0x1FF}, {BUFFER + 1, -2}, {-2, 0x7F000000 + BUFFER}, {0, 0}, {base, base}
            }) {
                calls.quietly(SETSCREEN, bases[0], bases[1], -1);
                calls.probe()
                        .note(
                                Calls.spell(SETSCREEN, bases[0], bases[1]),
                                "%x %x screenpt %x"
                                        .formatted(
                                                calls.quietly(LOGBASE),
                                                calls.quietly(PHYSBASE),
                                                memory.readLong(SystemVariables.SCREENPT)));
            }
            for (int mode : new int[] {2, -2, 3, 4, 6, 0x102}) {
                memory.writeLong((int) base + 31_000, -1);
                calls.quietly(SETSCREEN, -1L, -1L, mode);
                calls.probe()
                        .note(
                                "Setscreen to mode " + mode,
                                calls.quietly(GETREZ) + " sshiftmd " + memory.readByte(SystemVariables.SSHIFTMD)
                                        + " screen " + hex((int) base + 31_000, 1));
            }
            memory.writeWords(
                    (int) BUFFER, IntStream.range(0, 16).map(i -> i * 0x1111).toArray());
            calls.quietly(VSYNC);
            calls.quietly(SETPALETTE, BUFFER);
            calls.probe().note("colorptr", memory.readLong(SystemVariables.COLORPTR));
            calls.quietly(VSYNC);
            calls.probe().note("colorptr after a frame", memory.readLong(SystemVariables.COLORPTR));
            IntStream.range(0, 16).forEach(index -> calls.call(SETCOLOR, index, -1));
            for (int[] change : new int[][] {{16, 0x123}, {-1, 0xFFF}, {31, 0x7FFF}, {15, -2}, {0, 0}, {15, -1}}) {
                calls.call(SETCOLOR, change[0], change[1]);
            }
        });
    }

    @Test
    void soundChip() throws IOException {
        RomAnswers.assertOnFloppy("sound-calls", given -> {
            start(given);
            for (int register : new int[] {0, 1, 6, 8, 12, 13, 15, 0x10, 0x71, 0x102}) {
                calls.call(GIACCESS, 0x1FF, register | 0x80);
                calls.call(GIACCESS, 0, register);
            }
            calls.probe().user.waitFrames(300);
            for (int bits : new int[] {0x40, 0x1C0, 0}) {
                calls.quietly(ONGIBIT, bits);
                calls.probe().note("after Ongibit " + bits, calls.quietly(GIACCESS, 0, 14));
                calls.quietly(OFFGIBIT, ~bits);
                calls.probe().note("after Offgibit " + ~bits, calls.quietly(GIACCESS, 0, 14));
            }
            for (String program : List.of(
                    "0012 0134 07ff 0700 ff00",
                    "8010 8102 1040 0305 8200",
                    "80fe 8104 ff00 ff00",
                    "0001 8240 0002 ff00",
                    "0001 ff02 0003 ff00")) {
                IntStream.range(0, 6).forEach(register -> calls.quietly(GIACCESS, 0, register | 0x80));
                memory.writeBytes((int) BUFFER, HexFormat.of().parseHex(program.replace(" ", "")));
                calls.quietly(DOSOUND, BUFFER);
                calls.probe().user.waitFrames(program.contains("ff00 ff00") ? 400 : 30);
                String registers = IntStream.range(0, 8)
                        .mapToObj(register -> "%02x".formatted(calls.quietly(GIACCESS, 0, register)))
                        .collect(Collectors.joining());
                calls.probe().note("Dosound " + program, registers + " at " + calls.quietly(DOSOUND, -1L));
                calls.quietly(DOSOUND, 0L);
            }
        });
    }

    @Test
    void mfp() throws IOException {
        RomAnswers.assertOnFloppy("mfp-calls", given -> {
            start(given);
            for (int channel : new int[] {1, 3, 14, 17, -2}) {
                change(MFPINT, channel, RTE);
                calls.probe().note("vector", memory.readLong(0x100 + (channel & 15) * 4));
                change(JDISINT, channel);
                change(JENABINT, channel);
                calls.quietly(JDISINT, channel);
            }
            for (int timer : new int[] {0, 1, 3, 4, -1}) {
                for (int[] setting : new int[][] {{0, 100}, {0x10, 0x1FF}, {0x100, 0}}) {
                    change(XBTIMER, timer, setting[0], setting[1], RTE);
                }
                change(XBTIMER, timer, 0, 5, -1L);
            }
            calls.quietly(JDISINT, 4);
            for (int speed = -3; speed <= 16; speed++) {
                calls.quietly(RSCONF, speed, -1, -1, -1, -1, -1);
                int control = memory.readByte(IoAddress.MFP_TCDCR);
                // The counter passes through its start value.
                int count = IntStream.range(0, 4000)
                        .map(i -> {
                            calls.probe().board().runCycles(4);
                            return memory.readByte(IoAddress.MFP_TDDR);
                        })
                        .max()
                        .orElseThrow();
                calls.probe()
                        .note(
                                "Rsconf at speed " + speed,
                                "%d control %02x count %d"
                                        .formatted(calls.quietly(RSCONF, -2, -1, -1, -1, -1, -1), control, count));
            }
            for (int[] values : new int[][] {
                {-1, -1, -1, -1}, {0x1AE, -2, -1, 0x55}, {-1, 0, 0, -1}, {0x88, 1, 1, 0}, {-1, -1, -1, -1}
            }) {
                calls.probe()
                        .note(
                                Calls.spell(RSCONF, values[0], values[1], values[2], values[3]),
                                "%08x"
                                        .formatted(calls.quietly(
                                                RSCONF, -1, -1, values[0], values[1], values[2], values[3])));
            }
            for (int flow : new int[] {1, 2, 3, 4, 0}) {
                calls.quietly(RSCONF, -1, flow, -1, -1, -1, -1);
                calls.probe().note("RTS and DTR with flow control " + flow, calls.quietly(GIACCESS, 0, 14) & 0x18);
            }
        });
    }

    /** Notes the bits of the MFP's enable, mask and control registers that the call changes. */
    private void change(SystemFunction function, Object... arguments) {
        long before = mfpRegisters();
        calls.quietly(function, arguments);
        long after = mfpRegisters();
        calls.probe()
                .note(
                        Calls.spell(function, arguments),
                        "set %014x cleared %014x".formatted(after & ~before, before & ~after));
    }

    private long mfpRegisters() {
        return IntStream.of(0x07, 0x09, 0x13, 0x15, 0x19, 0x1B, 0x1D)
                .mapToLong(offset -> memory.readByte(0xFFFA00 + offset))
                .reduce(0, (all, one) -> all << 8 | one);
    }

    @Test
    void keyboardController() throws IOException {
        RomAnswers.assertOnFloppy("ikbd-calls", given -> {
            start(given);
            int vectors = calls.quietly(KBDVBASE);
            int copy = (int) BUFFER + 0x200;
            int handler = (int) BUFFER + 0x100;
            int state = vectors + DRVSTAT;
            // lea copy,a1; move.b drvstat,(a1)+; moveq #6,d0; loop: move.b (a0)+,(a1)+; dbra d0,loop; rts
            memory.writeWords(
                    handler,
                    0x43F9,
                    copy >>> 16,
                    copy & 0xFFFF,
                    0x12F9,
                    state >>> 16,
                    state & 0xFFFF,
                    0x7006,
                    0x12D8,
                    0x51C8,
                    -4,
                    RTS);
            memory.writeLong(vectors + STATVEC, handler);
            for (int mode : new int[] {2, 4, 1, 0, 3, 5, -1}) {
                for (long routine : new long[] {RTE + 2, 0}) {
                    calls.quietly(INITMOUS, 1, "\0\0\1\1", (long) handler);
                    memory.writeWords((int) BUFFER, mode & 1, 0x0203, 300, 200, 30, 20);
                    memory.writeByte((int) BUFFER, mode == 1 ? 1 : 0);
                    calls.quietly(INITMOUS, mode, BUFFER, routine);
                    int now = memory.readLong(vectors + MOUSEVEC);
                    String answers = IntStream.of(0x87, 0x88, 0x8B, 0x8C, 0x8F, 0x92)
                            .mapToObj(inquiry -> {
                                calls.quietly(BCONOUT, 4, inquiry);
                                calls.probe().user.waitFrames(2);
                                return hex(copy + 1, 5);
                            })
                            .collect(Collectors.joining(" "));
                    calls.probe()
                            .note(
                                    Calls.spell(INITMOUS, mode, routine),
                                    (now == routine ? "new" : now == handler ? "old" : "none") + " " + answers);
                }
            }
            calls.probe().note("drvstat in statvec, and afterwards", hex(copy, 1) + " " + hex(state, 1));
            calls.quietly(INITMOUS, 1, "\0\0\1\1", RTE + 2);
            for (int inquiry : new int[] {0x87, 0x16, 0x1C}) {
                calls.quietly(BCONOUT, 4, inquiry);
                calls.probe().note("drvstat during the answer to " + inquiry, statesSeen(state));
            }
            calls.probe().board().ikbd().moveMouse(1, 1);
            calls.probe().note("drvstat during a move", statesSeen(state));
            int clock = memory.readLong(vectors + CLOCKVEC);
            // addq.w #1,copy; jmp clock
            memory.writeWords(handler, 0x5279, copy >>> 16, copy & 0xFFFF, 0x4EF9, clock >>> 16, clock & 0xFFFF);
            memory.writeWord(copy, 0);
            memory.writeLong(vectors + CLOCKVEC, handler);
            for (SystemFunction function : List.of(XbiosFunction.GETTIME, TGETTIME)) {
                calls.quietly(function);
                calls.probe().note("calls of clockvec after " + function.binding(), memory.readWord(copy));
            }
        });
    }

    private List<Integer> statesSeen(int state) {
        return IntStream.range(0, 200)
                .map(i -> {
                    calls.probe().board().runCycles(1000);
                    return memory.readByte(state);
                })
                .distinct()
                .boxed()
                .toList();
    }

    private String hex(int address, int count) {
        return HexFormat.of().formatHex(memory.readBytes(address, count));
    }
}
