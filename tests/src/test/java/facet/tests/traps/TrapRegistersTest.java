package facet.tests.traps;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.video.Resolution;
import facet.tests.Guest;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.LineAFunction;
import facet.tos.call.VdiFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What each kind of trap leaves in the registers and on the stacks, against EmuTOS. */
class TrapRegistersTest {
    @Test
    void everyKindOfCallFromBothModes() {
        Map<String, byte[]> files = Map.of("CHILD.PRG", Guest.bytes("CHILD.PRG"));
        Differential.assertAsRecorded("trap-registers", Resolution.HIGH, files, probe -> {
            int handle = probe.quietly(probe::openWorkstation).handle();
            for (Call call : calls(probe, handle)) {
                note(probe, call, false);
                // The AES of a ROM cannot be called in supervisor mode.
                if (call.registers()[0] != Call.AES) {
                    note(probe, call, true);
                }
            }
        });
    }

    @Test
    void gemdosAndTheAesKeepRegistersOnTheUserStack() {
        Differential.assertAsRecorded("user-stack", Resolution.HIGH, probe -> {
            for (Call call : List.of(
                    Call.gemdos(GemdosFunction.SVERSION),
                    Call.gemdos(GemdosFunction.SUPER, longs(1)),
                    Call.aes(probe, AesFunction.GRAF_HANDLE, Words.of()),
                    Call.vdi(probe, VdiFunction.VSL_COLOR, 1, 1),
                    Call.lineA(LineAFunction.of(0)))) {
                Call.Effect effect = call.make(probe, false);
                probe.note(call.name() + " leaves", marksIn(effect.belowStack()));
            }
            Call.Effect effect =
                    Call.aes(probe, AesFunction.GRAF_HANDLE, Words.of()).make(probe, false);
            probe.note(
                    "a0 - sp after the AES",
                    effect.after().register(Capture.A0) - effect.after().register(Capture.SP));
        });
    }

    @Test
    void superChangesTheModeAndTheStacks() {
        Differential.assertAsRecorded("super", Resolution.HIGH, probe -> {
            int other = probe.block(0x400) + 0x400;
            for (int stack : new int[] {0, other}) {
                Capture user = new Capture(probe);
                Capture inside = new Capture(probe);
                Capture back = new Capture(probe);
                int old = probe.block(Integer.BYTES);
                int[] call = Words.of(0x3F3C, GemdosFunction.SUPER.opcode(), 0x4E41);
                int[] code = join(
                        Words.of(0x4879), // pea abs
                        longs(stack),
                        user.code(false),
                        call,
                        inside.code(true),
                        Words.of(0x5C8F, 0x2F00), // addq.l #6,sp; move.l d0,-(sp)
                        call,
                        back.code(false),
                        Words.of(0x2E79), // move.l abs,sp
                        longs(old));
                probe.run(Capture.marks(), join(Words.of(0x23CF), longs(old), code));
                int sp = user.register(Capture.SP);
                int kept = 0x7CFC;
                probe.note("Super(" + (stack == 0 ? 0 : "stack") + ")", inside.mode() + " " + inside.changed(kept));
                probe.note("ssp", inside.register(Capture.SP) - (stack == 0 ? sp : stack));
                probe.note("usp", inside.usp() - sp);
                probe.note("and back", back.mode() + " " + back.changed(kept));
                probe.note("sp", back.register(Capture.SP) - sp);
            }
        });
    }

    @Test
    void supexecRunsOnTheCallersStackAndReturnsByTheSaveArea() {
        Differential.assertAsRecorded("supexec", Resolution.HIGH, probe -> {
            int savptr = probe.memory.readLong(SystemVariables.SAVPTR);
            for (boolean supervisor : new boolean[] {false, true}) {
                Capture inside = new Capture(probe);
                int frame = probe.block(46);
                int routine = probe.block(join(
                        inside.code(true),
                        Words.of(0x2078, SystemVariables.SAVPTR, 0x43F9), // move.l savptr.w,a0; lea abs,a1
                        longs(frame),
                        Words.of(0x7016, 0x32D8, 0x51C8, 0xFFFC), // 23 times: move.w (a0)+,(a1)+
                        Words.of(0x201F, 0x4FF9), // move.l (sp)+,d0; lea abs,sp
                        longs(probe.block(0x400) + 0x400),
                        Words.of(
                                0x2F00, 0x4CF8, 0x7FFF, 0x0400, 0x702A,
                                RTS))); // other values in d0 to a6; moveq #42,d0
                Call call = Call.xbios(XbiosFunction.SUPEXEC, join(longs(routine), Words.of(7, 8)));
                Call.Effect effect = note(probe, call, supervisor);
                int sp = effect.before().register(Capture.SP);
                probe.note("result", effect.after().register(0));
                probe.note("inside", inside.mode() + " " + inside.changed(0x7CFC));
                probe.note(
                        "sp, a0, a1",
                        Words.of(
                                inside.register(Capture.SP) - sp,
                                inside.register(Capture.A0) - routine,
                                inside.register(Capture.A1) - inside.savptr()));
                probe.note("arguments", Words.of(inside.addressArgument() - routine, inside.arguments(4)[2]));
                probe.note("savptr", inside.savptr() - savptr);
                probe.note("frame", marksIn(probe.words(frame, 18)));
                probe.note("return", probe.memory.readWord(probe.memory.readLong(frame + 40) - Short.BYTES));
                probe.note("status", probe.memory.readWord(frame + 44));
                probe.note("savptr afterwards", probe.memory.readLong(SystemVariables.SAVPTR) - savptr);
            }
            int skipsAnInstruction = probe.block(Words.of(0x2078, SystemVariables.SAVPTR, 0x54A8, 40, RTS));
            int[] code = Call.supexec(skipsAnInstruction);
            int[] patched = join(Arrays.copyOf(code, code.length - 2), Words.of(0x7E01, 0x5C8F));
            probe.note("d7 after a patched return", probe.run(Words.of(), patched)[7]);
        });
    }

    private static List<Call> calls(Probe probe, int handle) {
        int[] empty = longs(probe.string(""));
        return List.of(
                Call.gemdos(GemdosFunction.SVERSION),
                Call.gemdos(GemdosFunction.CCONWS, longs(probe.string("text"))),
                Call.gemdos(GemdosFunction.CCONIS),
                Call.gemdos(GemdosFunction.FSFIRST, join(longs(probe.string("*.*")), Words.of(0))),
                Call.gemdos(GemdosFunction.FCLOSE, 70),
                Call.gemdos(GemdosFunction.MALLOC, longs(-1)),
                Call.gemdos(GemdosFunction.PEXEC, join(Words.of(0), longs(probe.string("CHILD.PRG")), empty, longs(0))),
                Call.bios(BiosFunction.BCONOUT, 2, 'x'),
                Call.bios(BiosFunction.BCONSTAT, 2),
                Call.bios(BiosFunction.KBSHIFT, -1),
                Call.bios(BiosFunction.MEDIACH, 0),
                Call.bios(BiosFunction.RWABS, join(Words.of(0), longs(probe.block(512)), Words.of(1, 0, 0))),
                Call.xbios(XbiosFunction.GETREZ),
                Call.xbios(XbiosFunction.VSYNC),
                Call.xbios(XbiosFunction.FLOPRD, join(longs(probe.block(512), 0), Words.of(0, 1, 0, 0, 1))),
                Call.vdi(probe, VdiFunction.VSL_COLOR, handle, 1),
                Call.vdi(probe, VdiFunction.VQ_EXTND, handle, 1),
                Call.aes(probe, AesFunction.GRAF_HANDLE, Words.of()),
                Call.aes(probe, AesFunction.EVNT_TIMER, Words.of(40, 0)),
                Call.aes(probe, AesFunction.WIND_GET, Words.of(0, 4)),
                Call.aes(probe, AesFunction.SHEL_FIND, Words.of(), probe.string("CHILD.PRG" + "\0".repeat(40))),
                Call.lineA(LineAFunction.of(0)),
                Call.lineA(LineAFunction.of(10)));
    }

    static Call.Effect note(Probe probe, Call call, boolean supervisor) {
        Call.Effect effect = call.make(probe, supervisor);
        Capture before = effect.before();
        Capture after = effect.after();
        probe.note(
                call.name() + " in " + before.mode(),
                "%s, flags %d, changed %s, sp %+d, usp %+d, savptr %+d"
                        .formatted(
                                after.mode(),
                                after.conditionCodes(),
                                after.changed(call.kept()),
                                after.register(Capture.SP) - before.register(Capture.SP),
                                after.usp() - before.usp(),
                                after.savptr() - before.savptr()));
        return effect;
    }

    /** Each register's mark by its distance from the end, and how far from there the words have been written. */
    private static String marksIn(int[] words) {
        List<String> found = new ArrayList<>();
        for (int at = 0; at + 1 < words.length; at++) {
            for (int n = 0; n < Capture.SP; n++) {
                if ((words[at] << Short.SIZE | (words[at + 1] & 0xFFFF)) == Capture.marks()[n]) {
                    found.add(Capture.name(n) + "@" + (at - words.length) * Short.BYTES);
                }
            }
        }
        long untouched =
                IntStream.of(words).takeWhile(word -> word == Call.UNTOUCHED).count();
        return found + " in " + (words.length - untouched) * Short.BYTES + " bytes";
    }
}
