package facet.tests.tos;

import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DFREE;
import static facet.tos.call.GemdosFunction.DGETPATH;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FSEEK;
import static facet.tos.call.GemdosFunction.FSETDTA;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FSNEXT;
import static facet.tos.call.GemdosFunction.FWRITE;

import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.GuestStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Full disks and folders, deep paths, what is in use, and seeded runs of calls. */
class FileLimitsTest {
    private static final long DTA = BUFFER + 0x9000;

    private Calls calls;
    private GuestTree tree;

    private void start(Calls given) {
        calls = given;
        tree = new GuestTree(calls);
        calls.insertBlankDisk();
    }

    @Test
    void aFullDisk() throws IOException {
        RomAnswers.assertOnFloppy("full-disk", given -> {
            start(given);
            calls.call(DCREATE, "D");
            int handle = calls.call(FCREATE, "BIG", 0);
            while (calls.call(FWRITE, handle, 99_999L, 0x10000L) > 0) {
                noteSpace("free");
            }
            calls.call(FSEEK, -2L, handle, 2);
            calls.call(FWRITE, handle, 3L, BUFFER);
            calls.call(FCLOSE, handle);
            calls.probe().note("entries in the root", fillRoot());
            calls.call(FCLOSE, calls.call(FCREATE, "BIG", 0));
            calls.call(DCREATE, "FULL");
            calls.call(FCREATE, "LABEL", 8);
            noteSpace("free at the end");
        });
    }

    private String fillRoot() {
        for (int count = 0; count < 200; count++) {
            int handle = calls.quietly(FCREATE, "F" + count, 0);
            if (handle < 0) {
                return count + ", then " + handle;
            }
            calls.quietly(FCLOSE, handle);
        }
        return "no end";
    }

    private void noteSpace(String what) {
        calls.quietly(DFREE, BUFFER, 0);
        calls.probe().note(what, calls.probe().memory.readLong((int) BUFFER));
    }

    @Test
    void inUseOnAFloppy() throws IOException {
        RomAnswers.assertOnFloppy("in-use", List.of(this::inUse, this::atRandom));
    }

    @Test
    void inUseOnAFolder(@TempDir Path folder) throws IOException {
        RomAnswers.assertOnFolder("in-use", folder, List.of(this::inUse, this::atRandom));
    }

    private void inUse(Calls given) {
        start(given);
        calls.quietly(XbiosFunction.SETTIME, 0x1464, 0x6000);
        calls.quietly(DCREATE, "D");
        calls.quietly(XbiosFunction.SETTIME, 0x1665, 0x6800);
        calls.quietly(DCREATE, "D\\E");
        tree.makeFile("D\\E\\F.X", 5);
        calls.forceChange();
        List.of("*.*", "D\\*.*", "D\\E\\*.*").forEach(this::noteEntries);

        calls.quietly(DSETPATH, "\\D\\E");
        calls.call(FRENAME, 0, "\\D\\E", "\\D\\RENAMED");
        calls.quietly(DSETPATH, "\\");
        calls.call(FRENAME, 0, "D\\RENAMED", "MOVED");
        calls.call(FRENAME, 0, "MOVED", "MOVED\\INSIDE");
        calls.call(FRENAME, 0, "MOVED", "MOVED");
        calls.call(FRENAME, 0, "MOVED\\F.X", "MOVED\\F.X");
        noteTree();

        int handle = calls.call(FOPEN, "MOVED\\F.X", 2);
        int again = calls.call(FCREATE, "MOVED\\F.X", 0);
        calls.call(FWRITE, again, 2L, BUFFER);
        calls.call(FCLOSE, again);
        calls.quietly(FCLOSE, handle);
        noteTree();
        handle = calls.call(FOPEN, "MOVED\\F.X", 0);
        calls.call(FDELETE, "MOVED\\F.X");
        calls.quietly(FCLOSE, handle);
        noteTree();

        calls.quietly(DSETPATH, "\\D");
        for (int depth = 0; depth < 8 && calls.call(DCREATE, "ABCDEFGH.IJK") == 0; depth++) {
            calls.call(DSETPATH, "ABCDEFGH.IJK");
            calls.quietly(DGETPATH, BUFFER, 0);
            calls.probe()
                    .note(
                            "path",
                            GuestStrings.read(calls.probe().memory, (int) BUFFER)
                                    .length());
        }
        calls.call(DDELETE, ".");
        tree.wipe();
    }

    /** The documented part of the DTA, but for the seconds. */
    private void noteEntries(String pattern) {
        calls.quietly(FSETDTA, DTA);
        calls.probe().memory.writeWords((int) DTA + 30, -1, -1, -1, -1, -1, -1, -1);
        for (int result = calls.quietly(FSFIRST, pattern, 0x10); result == 0; result = calls.quietly(FSNEXT)) {
            byte[] entry = calls.probe().memory.readBytes((int) DTA + 21, 23);
            entry[2] &= (byte) 0xE0;
            String name = GuestStrings.read(calls.probe().memory, (int) DTA + 30);
            calls.probe().note(pattern + " finds " + name, HexFormat.of().formatHex(entry));
        }
    }

    private void atRandom(Calls given) {
        start(given);
        Random random = new Random(15);
        List<GemdosFunction> functions = List.of(FCREATE, FCREATE, FOPEN, FDELETE, DCREATE, DDELETE, FRENAME, FATTRIB);
        List<String> names =
                List.of("A", "B.X", "D", "D\\A", "D\\B.X", "D\\E", "D\\E\\A", "D\\E\\..\\C", "*.X", "D\\?.X");
        for (int round = 0; round < 300; round++) {
            String name = names.get(random.nextInt(names.size()));
            GemdosFunction function = functions.get(random.nextInt(functions.size()));
            switch (function) {
                case FCREATE, FOPEN -> write(calls.call(function, name, 0), random);
                case FATTRIB -> calls.call(function, name, 1, random.nextInt(4) == 0 ? 0x21 : 0x20);
                case FRENAME -> calls.call(function, 0, name, names.get(random.nextInt(6)));
                default -> calls.call(function, name);
            }
            if (function == DCREATE || function == FRENAME) {
                calls.forceChange();
            }
            if (round % 20 == 19) {
                noteTree();
            }
        }
    }

    private void write(int handle, Random random) {
        long offset = random.nextInt(1500);
        long count = random.nextInt(2100);
        if (handle > 0) {
            calls.call(FSEEK, offset, handle, 0);
            calls.call(FWRITE, handle, count, BUFFER);
            calls.call(FCLOSE, handle);
        }
    }

    private void noteTree() {
        calls.probe()
                .note(
                        "files",
                        tree.all().stream()
                                .map(entry -> "%s %x %d".formatted(entry.name(), entry.attributes(), entry.size()))
                                .sorted()
                                .collect(Collectors.joining(", ")));
    }
}
