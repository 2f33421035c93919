package facet.tests.tos;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.GemdosFunction.CCONIN;
import static facet.tos.call.GemdosFunction.CCONIS;
import static facet.tos.call.GemdosFunction.CCONOUT;
import static facet.tos.call.GemdosFunction.CCONRS;
import static facet.tos.call.GemdosFunction.CCONWS;
import static facet.tos.call.GemdosFunction.CNECIN;
import static facet.tos.call.GemdosFunction.CRAWCIN;
import static facet.tos.call.GemdosFunction.CRAWIO;
import static facet.tos.call.GemdosFunction.FREAD;
import static facet.tos.call.GemdosFunction.FWRITE;

import facet.text.AtariCharset;
import facet.tos.call.GemdosFunction;
import facet.tos.memory.SystemVariables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What GEMDOS makes of typed keys: its results, what it echoes, and what it leaves unread. */
class ConsoleInputTest {
    private static final int CONSOLE = 2;
    private static final int HOOK = (int) BUFFER + 0x1000;
    private static final int ECHO_END = HOOK + 0x40;
    private static final int ECHO = ECHO_END + 4;

    private static final List<String> LINES = List.of(
            "Return",
            "Ctrl+J",
            "Backspace A Return",
            "Delete A Return",
            "A B C D E Return",
            "A B Backspace C Delete D Return",
            "A Tab Backspace Tab Return",
            "Ctrl+A Backspace Esc Return",
            "A B Ctrl+X C Return",
            "A B Ctrl+U C Return",
            "A B Ctrl+R C Return",
            "F1 Up A Return",
            "Ctrl+Z Return");

    private Calls calls;

    @Test
    void asRecorded() throws IOException {
        RomAnswers.assertOnFloppy("console-input", given -> {
            calls = given;
            // move.l ECHO_END,a0; move.b 7(sp),(a0)+; move.l a0,ECHO_END; rts
            int high = ECHO_END >>> 16;
            int low = ECHO_END & 0xFFFF;
            calls.probe().memory.writeWords(HOOK, 0x2079, high, low, 0x10EF, 7, 0x23C8, high, low, RTS);
            calls.probe().memory.writeLong(ECHO_END, ECHO);
            calls.probe().memory.writeLong(SystemVariables.XCONOUT + CONSOLE * Integer.BYTES, HOOK);
            for (String keys : LINES) {
                for (long count : new long[] {1, 2, 4, 40}) {
                    read(keys, "Fread " + count, FREAD, 0, count, BUFFER + 2);
                }
                for (int capacity : new int[] {0, 1, 4, 255}) {
                    calls.probe().memory.writeByte((int) BUFFER, capacity);
                    read(keys, "Cconrs " + capacity, CCONRS, BUFFER);
                }
            }
            for (String key : List.of("A", "Return", "Tab", "Backspace", "Esc", "F1", "Ctrl+A", "Ctrl+X")) {
                for (GemdosFunction function : List.of(CCONIN, CNECIN, CRAWCIN, CRAWIO, CCONIS)) {
                    read(key, function.binding(), function, 0xFF);
                }
            }
            for (String key : List.of("Ctrl+C", "Ctrl+S", "Ctrl+Q")) {
                read(key, "Crawcin", CRAWCIN);
                read(key, "Crawio", CRAWIO, 0xFF);
            }
            for (String keys : List.of("Ctrl+S Ctrl+Q A", "Ctrl+Q A", "Ctrl+S B Ctrl+Q A", "A Ctrl+S Ctrl+Q")) {
                read(keys, "Cnecin", CNECIN);
            }
            read("Ctrl+S Ctrl+Q A", "Fread 1", FREAD, 0, 1L, BUFFER + 2);
            for (int character : new int[] {'\t', 0x1FF, 0xFE, -1}) {
                read("", "Cconout " + character, CCONOUT, character);
                read("", "Crawio " + character, CRAWIO, character);
            }
            read("", "Crawio without a key", CRAWIO, 0xFF);
            read("", "Cconws", CCONWS, "a\tb\b\b\t\33E\t\r\t");
            read("", "Fwrite", FWRITE, 1, 3L, "a\tb");
            read("A B", "Cconws", CCONWS, "xyz");
        });
    }

    /** The keys are typed beforehand. */
    private void read(String keys, String what, GemdosFunction function, Object... arguments) {
        calls.quietly(CCONOUT, (int) '\r');
        calls.probe().memory.writeLong(ECHO_END, ECHO);
        calls.probe().memory.writeBytes((int) BUFFER + 1, AtariCharset.encode("????????"));
        keys.lines().flatMap(line -> List.of(line.split(" ")).stream()).forEach(calls.probe().user::key);
        int result = calls.quietly(function, arguments);
        List<String> left = new ArrayList<>();
        while (calls.quietly(CCONIS) != 0) {
            left.add("%x".formatted(calls.quietly(CRAWCIN) & 0xFF));
        }
        boolean hasResult = !List.of(CCONRS, CCONWS, CCONOUT).contains(function);
        calls.probe()
                .note(
                        what + " after [" + keys + "]",
                        "%s buffer %s echo %s left %s"
                                .formatted(
                                        hasResult ? "%x".formatted(result) : "-",
                                        hex((int) BUFFER + 1, 8),
                                        hex(ECHO, calls.probe().memory.readLong(ECHO_END) - ECHO),
                                        left));
    }

    private String hex(int address, int count) {
        return HexFormat.of().formatHex(calls.probe().memory.readBytes(address, count));
    }
}
