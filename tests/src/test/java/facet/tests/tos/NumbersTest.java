package facet.tests.tos;

import static facet.tests.differential.Opcodes.POP_BYTES;
import static facet.tests.differential.Opcodes.PUSH_WORD;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DFREE;
import static facet.tos.call.GemdosFunction.DGETDRV;
import static facet.tos.call.GemdosFunction.DGETPATH;
import static facet.tos.call.GemdosFunction.DSETDRV;
import static facet.tos.call.GemdosFunction.FGETDTA;
import static facet.tos.call.GemdosFunction.FSETDTA;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FSNEXT;
import static facet.tos.call.GemdosFunction.MALLOC;
import static facet.tos.call.GemdosFunction.MFREE;
import static facet.tos.call.GemdosFunction.MSHRINK;
import static facet.tos.call.GemdosFunction.PEXEC;
import static facet.tos.call.GemdosFunction.SUPER;
import static facet.tos.call.GemdosFunction.TGETDATE;
import static facet.tos.call.GemdosFunction.TGETTIME;
import static facet.tos.call.GemdosFunction.TSETDATE;
import static facet.tos.call.GemdosFunction.TSETTIME;
import static facet.tos.call.XbiosFunction.GETTIME;
import static facet.tos.call.XbiosFunction.SETTIME;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Drives, dates, sizes, addresses and function numbers at and past their limits. */
class NumbersTest {
    private static final int NOON = 12 << 11;
    private static final int SOME_DAY = 10 << 9 | 3 << 5 | 4;

    @Test
    void drives() throws IOException {
        RomAnswers.assertOnFloppy("drives", calls -> {
            calls.insertBlankDisk();
            new GuestTree(calls).makeFile("F", 1);
            for (int drive : new int[] {0, 2, 15, 16, 25, 26, 31, 32, 255, 256, 32767, -1, -32768}) {
                calls.quietly(DSETDRV, 0);
                calls.quietly(DSETDRV, drive);
                String there = "after Dsetdrv " + drive + ", ";
                calls.probe().note(there + "Dgetdrv", calls.quietly(DGETDRV));
                calls.probe().note(there + "Fsfirst", calls.quietly(FSFIRST, "*.*", 0));
                calls.probe().note(there + "Dfree", calls.quietly(DFREE, BUFFER, 0));
                calls.probe().note(there + "Dgetpath", calls.quietly(DGETPATH, BUFFER, 0));
            }
            calls.quietly(DSETDRV, 0);
            for (int drive : new int[] {0, 1, 3, 16, 17, 26, 27, 32}) {
                for (GemdosFunction function : List.of(DGETPATH, DFREE)) {
                    calls.probe().memory.writeWords((int) BUFFER, -1, -1, -1, -1, -1, -1, -1, -1);
                    int result = calls.quietly(function, BUFFER, drive);
                    String buffer =
                            HexFormat.of().formatHex(calls.probe().memory.readBytes((int) BUFFER, 16));
                    calls.probe().note(Calls.spell(function, drive), result + " " + buffer);
                }
            }
            calls.quietly(FSETDTA, BUFFER);
            calls.call(FGETDTA);
            calls.call(FSFIRST, "F", 0);
            calls.call(FSNEXT);
            calls.call(FSNEXT);
            for (String missing : List.of("NONE", "NO\\*.*", "G:*.*")) {
                calls.quietly(DCREATE, "D");
                calls.quietly(FSFIRST, "*.*", 0x10);
                calls.call(FSFIRST, missing, 0);
                calls.call(FSNEXT);
            }
        });
    }

    @Test
    void dates() throws IOException {
        RomAnswers.assertOnFloppy("dates", calls -> {
            calls.call(TGETDATE);
            calls.probe().note("Gettime's date", calls.quietly(GETTIME) >>> 16);
            for (int year : new int[] {0, 1, 19, 20, 99, 119, 120, 127}) {
                for (int[] day : new int[][] {
                    {0, 0}, {0, 1}, {1, 0}, {1, 31}, {2, 28}, {2, 29}, {2, 30}, {4, 31}, {12, 31}, {13, 1}
                }) {
                    calls.quietly(SETTIME, SOME_DAY, NOON);
                    int result = calls.quietly(TSETDATE, year << 9 | day[0] << 5 | day[1]);
                    String date = "Tsetdate %d-%d-%d".formatted(1980 + year, day[0], day[1]);
                    calls.probe().note(date, "%d %x".formatted(result, calls.quietly(TGETDATE)));
                }
            }
            for (int time : new int[] {0, 30, 31, 59 << 5, 60 << 5, 23 << 11, 24 << 11, 0xFFFF}) {
                calls.quietly(SETTIME, SOME_DAY, NOON);
                calls.call(TSETTIME, time);
                noteClocks(calls, "after Tsettime " + time);
            }
            for (int date : new int[] {SOME_DAY, 25 << 9 | 12 << 5 | 31, 0, SOME_DAY | 15 << 5}) {
                calls.quietly(SETTIME, date, NOON);
                noteClocks(calls, "after Settime " + date);
            }
            calls.quietly(SETTIME, 19 << 9 | 12 << 5 | 31, 23 << 11 | 59 << 5 | 29);
            calls.probe().user.waitFrames(300);
            noteClocks(calls, "after the last second of 1999");
            calls.quietly(XbiosFunction.IKBDWS, 6, "\33\1\2\3\4\5\6");
            noteClocks(calls, "after setting the keyboard's clock");
        });
    }

    /** Without the seconds, which depend on how long the calls take. */
    private static void noteClocks(Calls calls, String when) {
        Object[] answers = {calls.quietly(TGETDATE), calls.quietly(TGETTIME) >> 5, calls.quietly(GETTIME) >>> 5};
        calls.probe().note("clocks " + when, "%x %x %x".formatted(answers));
    }

    @Test
    void memory() throws IOException {
        RomAnswers.assertOnFloppy("memory", calls -> {
            int free = calls.quietly(MALLOC, -1L);
            for (long size : new long[] {0, 1, 2, 3, 4, 5, -2, -3, Integer.MIN_VALUE, Integer.MAX_VALUE, 0x1000000}) {
                int block = calls.quietly(MALLOC, size);
                calls.probe().note("Malloc " + size, block == 0 ? "0" : "took " + (free - calls.quietly(MALLOC, -1L)));
                calls.probe().note("Mfree after Malloc " + size, calls.quietly(MFREE, (long) block));
            }
            calls.probe().note("Malloc of a byte more than all", calls.quietly(MALLOC, free + 1L));
            for (long size : new long[] {0, 1, 2, 3, 99, 100, 101, 102, -1, -2, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                long block = calls.quietly(MALLOC, 100L);
                int result = calls.quietly(MSHRINK, 0, block, size);
                String left = " left " + (free - calls.quietly(MALLOC, -1L));
                calls.probe().note("Mshrink to " + size, result + left + ", Mfree " + calls.quietly(MFREE, block));
            }
            long block = calls.quietly(MALLOC, 100L);
            for (long offset : new long[] {-block, -block - 1, 1, 2, 100, 0x1000000, 0, 0}) {
                String where = offset < 0 ? "at " + (block + offset) : "at the block + " + offset;
                calls.probe().note("Mshrink " + where, calls.quietly(MSHRINK, 0, block + offset, 50L));
                calls.probe().note("Mfree " + where, calls.quietly(MFREE, block + offset));
            }
            long[] blocks = IntStream.range(0, 6)
                    .mapToLong(i -> calls.quietly(MALLOC, 4000L))
                    .toArray();
            IntStream.of(0, 1, 3).forEach(i -> calls.quietly(MFREE, blocks[i]));
            for (long size : new long[] {3000, 5000, 4000, 4000}) {
                calls.probe().note("place of " + size + " among gaps", calls.quietly(MALLOC, size) - blocks[0]);
            }
            IntStream.of(-1, 1, 2, 8, 100).forEach(mode -> calls.call(PEXEC, mode, "NONE", "", 0L));
            calls.call(SUPER, 1L);
        });
    }

    @Test
    void mxallocGivesStRamInEveryModeThatAllowsIt() throws IOException {
        RomAnswers.assertOnFloppy("mxalloc", calls -> {
            Probe probe = calls.probe();
            for (int mode : new int[] {0, 1, 2, 3, 0x41, 0x43, 0x4020}) {
                int[] answers = probe.quietly(() -> {
                    int block = probe.gemdos(GemdosFunction.MXALLOC, Words.join(Words.longs(100), Words.of(mode)));
                    int free = probe.gemdos(GemdosFunction.MXALLOC, Words.join(Words.longs(-1), Words.of(mode)));
                    int all = probe.gemdos(GemdosFunction.MALLOC, Words.longs(-1));
                    int freed = block == 0 ? 0 : probe.gemdos(GemdosFunction.MFREE, Words.longs(block));
                    return new int[] {Integer.signum(block), free == all ? 1 : free, freed};
                });
                probe.note("mode " + mode, Arrays.toString(answers));
            }
        });
    }

    @Test
    void unknownFunctions() throws IOException {
        RomAnswers.assertOnFloppy("unknown-functions", calls -> {
            tryUnknown(calls, "GEMDOS", 1, GemdosFunction::of);
            tryUnknown(calls, "BIOS", 13, BiosFunction::of);
            // DMAread and DMAwrite come only with a hard disk.
            tryUnknown(calls, "XBIOS", 14, number -> number == 42 || number == 43 ? null : XbiosFunction.of(number));
        });
    }

    private static void tryUnknown(Calls calls, String layer, int trap, IntFunction<Object> known) {
        IntStream.concat(IntStream.range(0, 0x60), IntStream.of(0x80, 0xFF, 0x100, 0x154, 0x7FFF))
                .filter(number -> Objects.isNull(known.apply(number)))
                .forEach(number -> {
                    int[] code = {PUSH_WORD, 0, PUSH_WORD, 0, PUSH_WORD, 0, PUSH_WORD, number, TRAP + trap, POP_BYTES, 8
                    };
                    calls.probe().note(layer + " " + number, calls.probe().run(Words.of(), code)[0]);
                });
    }
}
