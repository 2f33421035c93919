package facet.tests.tos;

import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.GemdosFunction.CAUXIN;
import static facet.tos.call.GemdosFunction.CAUXIS;
import static facet.tos.call.GemdosFunction.CAUXOS;
import static facet.tos.call.GemdosFunction.CAUXOUT;
import static facet.tos.call.GemdosFunction.CCONIN;
import static facet.tos.call.GemdosFunction.CCONIS;
import static facet.tos.call.GemdosFunction.CCONOS;
import static facet.tos.call.GemdosFunction.CCONOUT;
import static facet.tos.call.GemdosFunction.CCONRS;
import static facet.tos.call.GemdosFunction.CCONWS;
import static facet.tos.call.GemdosFunction.CNECIN;
import static facet.tos.call.GemdosFunction.CPRNOS;
import static facet.tos.call.GemdosFunction.CPRNOUT;
import static facet.tos.call.GemdosFunction.CRAWCIN;
import static facet.tos.call.GemdosFunction.CRAWIO;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDATIME;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FDUP;
import static facet.tos.call.GemdosFunction.FFORCE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FREAD;
import static facet.tos.call.GemdosFunction.FSEEK;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FWRITE;

import facet.text.AtariCharset;
import facet.tos.call.GemdosFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls that take a handle, with every kind of handle, count and position. */
class HandlesTest {
    /** 6 is an open file, 7 a copy of the console's handle, and 8 is closed. */
    private static final int[] HANDLES = {-32768, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 80, 81, 32767};

    private Calls calls;
    private GuestTree tree;

    @Test
    void onAFloppy() throws IOException {
        RomAnswers.assertOnFloppy("handles", this::tryAll);
    }

    @Test
    void onAFolder(@TempDir Path folder) throws IOException {
        RomAnswers.assertOnFolder("handles", folder, List.of(this::tryAll));
    }

    private void tryAll(Calls given) {
        calls = given;
        tree = new GuestTree(calls);
        tree.wipe();
        everyHandle();
        deviceNames();
        positions();
        stamps();
        redirectedInput();
        redirectedOutput();
        sharedHandles();
        allHandlesTaken();
    }

    private void everyHandle() {
        for (int handle : HANDLES) {
            tree.makeFile("F", 10);
            calls.quietly(FOPEN, "F", 2);
            calls.quietly(FDUP, 0);
            calls.call(FREAD, handle, 0L, BUFFER);
            calls.call(FREAD, handle, 0x10000L, BUFFER);
            calls.call(FWRITE, handle, 0L, BUFFER);
            calls.call(FSEEK, 1L, handle, 0);
            calls.call(FSEEK, 0L, handle, 3);
            if (handle != 7) {
                // EmuTOS hangs there.
                calls.call(FDATIME, BUFFER, handle, 0);
            }
            calls.quietly(FCLOSE, Math.max(calls.call(FDUP, handle), -1));
            calls.call(FFORCE, 5, handle);
            calls.quietly(FCLOSE, 5);
            calls.call(FFORCE, handle, -1);
            calls.probe().note("closing " + handle, calls.quietly(FCLOSE, handle));
            calls.quietly(FCLOSE, 6);
            calls.quietly(FCLOSE, 7);
        }
        for (int handle : new int[] {-2, -1, 0, 1, 2, 4, 5}) {
            calls.call(FWRITE, handle, 1L, "x");
            calls.call(FWRITE, handle, -1L, "x");
            calls.call(FREAD, handle, -1L, BUFFER);
        }
    }

    private void deviceNames() {
        for (String name : List.of("CON:", "con:", "Con:", "AUX:", "aux:", "PRN:", "prn:", "NUL:", "CON:X", "\\CON:")) {
            calls.call(FOPEN, name, 0);
            calls.call(FCREATE, name, 0);
            calls.call(FSFIRST, name, 0);
            calls.call(FDELETE, name);
        }
    }

    private void positions() {
        for (int mode = 0; mode <= 2; mode++) {
            tree.makeFile("F", 1030);
            int handle = calls.call(FOPEN, "F", mode);
            for (long count : new long[] {0, 1, 1023, 7, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                calls.quietly(FSEEK, count < 0 || count > 1023 ? -9L : 0L, handle, count < 0 || count > 1023 ? 2 : 1);
                calls.call(FREAD, handle, count, BUFFER + 1);
            }
            calls.call(FWRITE, handle, 3L, BUFFER + 1);
            calls.call(FCLOSE, handle);
        }
        int handle = calls.call(FOPEN, "F", 2);
        for (int mode = -1; mode <= 3; mode++) {
            for (long offset : new long[] {Integer.MIN_VALUE, -1034, -1033, -6, -5, -1, 0, 1, 1028, 1029, 1033, 1034}) {
                calls.quietly(FSEEK, 5L, handle, 0);
                int result = calls.quietly(FSEEK, offset, handle, mode);
                int position = calls.quietly(FSEEK, 0L, handle, 1);
                calls.probe().note(Calls.spell(FSEEK, offset, mode), result + " at " + position);
            }
        }
        calls.call(FCLOSE, handle);
    }

    /** What each way of changing a file does to its time and its archive bit. */
    private void stamps() {
        for (String change : List.of("nothing", "no bytes", "overwrite", "append", "Fdatime")) {
            tree.makeFile("F", 4);
            int handle = calls.quietly(FOPEN, "F", 2);
            calls.probe().memory.writeLong((int) BUFFER, 0xFFFF_0000);
            calls.quietly(FDATIME, BUFFER, handle, 2);
            calls.quietly(FCLOSE, handle);
            calls.quietly(FATTRIB, "F", 1, 0);
            handle = calls.quietly(FOPEN, "F", 2);
            switch (change) {
                case "no bytes" -> calls.quietly(FWRITE, handle, 0L, BUFFER);
                case "overwrite" -> calls.quietly(FWRITE, handle, 2L, BUFFER);
                case "append" -> calls.quietly(FWRITE, handle, 9L, BUFFER);
                case "Fdatime" -> calls.quietly(FDATIME, BUFFER, handle, 1);
                default -> {}
            }
            calls.quietly(FCLOSE, handle);
            handle = calls.quietly(FOPEN, "F", 0);
            calls.quietly(FDATIME, BUFFER, handle, 0);
            calls.quietly(FCLOSE, handle);
            calls.probe().note("stamp after " + change, hex(4));
            calls.probe().note("attributes after " + change, calls.quietly(FATTRIB, "F", 0, 0));
        }
    }

    private void redirectedInput() {
        String text = "abÄ\3\tline\r\nmac\rnext\r\n\r\ntoo long\r\nunix\nend";
        int handle = calls.quietly(FCREATE, "IN", 0);
        calls.quietly(FWRITE, handle, (long) AtariCharset.encode(text).length, text);
        calls.quietly(FSEEK, 0L, handle, 0);
        calls.call(FFORCE, 0, handle);
        calls.call(FFORCE, 2, handle);
        List.of(CCONIS, CAUXIS, CCONIN, CAUXIN, CRAWCIN, CNECIN).forEach(calls::call);
        for (int capacity : new int[] {0, 20, 20, 20, 20, 3, 5, 20, 20}) {
            calls.probe().memory.clear((int) BUFFER, 22);
            calls.probe().memory.writeByte((int) BUFFER, capacity);
            int from = calls.quietly(FSEEK, 0L, 0, 1);
            calls.quietly(CCONRS, BUFFER);
            calls.probe().note("Cconrs of " + capacity + " from " + from, hex(14));
        }
        calls.quietly(FSEEK, 0L, handle, 0);
        calls.call(CRAWIO, 0xFF);
        calls.quietly(FSEEK, 0L, handle, 2);
        for (GemdosFunction function : List.of(CCONIS, CAUXIS, CCONIN, CAUXIN, CRAWCIN, CNECIN, CRAWIO)) {
            calls.probe().note(function.binding() + " at the end", calls.quietly(function, 0xFF));
        }
        List.of(0, 2, handle).forEach(each -> calls.quietly(FCLOSE, each));
    }

    private void redirectedOutput() {
        int handle = calls.quietly(FCREATE, "OUT", 0);
        List.of(1, 2, 3).forEach(standard -> calls.call(FFORCE, standard, handle));
        List.of(CCONOS, CAUXOS, CPRNOS).forEach(calls::call);
        List.of(CCONOUT, CAUXOUT, CPRNOUT, CRAWIO).forEach(function -> calls.call(function, 0x109));
        calls.call(CCONWS, "a\tb");
        calls.call(CCONWS, "");
        calls.call(FWRITE, 1, 2L, "cd");
        List.of(1, 2, 3).forEach(standard -> calls.quietly(FCLOSE, standard));
        calls.quietly(FSEEK, 0L, handle, 0);
        calls.probe().note("written", hex(calls.quietly(FREAD, handle, 99L, BUFFER)));
        calls.quietly(FCLOSE, handle);
    }

    private void sharedHandles() {
        tree.makeFile("F", 10);
        int first = calls.call(FOPEN, "F", 2);
        int second = calls.call(FOPEN, "F", 2);
        calls.call(FWRITE, first, 20L, BUFFER);
        calls.call(FREAD, second, 99L, BUFFER);
        calls.call(FCLOSE, second);
        calls.call(FFORCE, 4, first);
        int copy = calls.call(FDUP, 4);
        calls.call(FSEEK, 3L, copy, 0);
        calls.call(FSEEK, 0L, first, 1);
        calls.call(FCLOSE, first);
        calls.call(FREAD, 4, 2L, BUFFER);
        calls.probe().note("read of a closed handle that 4 still stands for", calls.quietly(FREAD, first, 2L, BUFFER));
        int next = calls.quietly(FOPEN, "IN", 0);
        calls.probe().note("the next handle meanwhile", next);
        List.of(next, 4, copy).forEach(each -> calls.quietly(FCLOSE, each));
    }

    private void allHandlesTaken() {
        List<Integer> taken = new ArrayList<>();
        for (int handle = calls.quietly(FDUP, 0); handle > 0; handle = calls.quietly(FDUP, 0)) {
            taken.add(handle);
        }
        calls.probe().note("handles", taken.get(0) + " to " + taken.get(taken.size() - 1));
        calls.call(FDUP, 1);
        calls.call(FOPEN, "OUT", 0);
        calls.call(FOPEN, "NONE", 0);
        calls.call(FCREATE, "NEW", 0);
        calls.call(FOPEN, "CON:", 1);
        calls.probe().note("files", tree.names("*.*", 0));
    }

    private String hex(int count) {
        return HexFormat.of().formatHex(calls.probe().memory.readBytes((int) BUFFER, count));
    }
}
