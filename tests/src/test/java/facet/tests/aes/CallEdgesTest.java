package facet.tests.aes;

import static facet.tos.call.AesFunction.APPL_FIND;
import static facet.tos.call.AesFunction.APPL_READ;
import static facet.tos.call.AesFunction.APPL_WRITE;
import static facet.tos.call.AesFunction.EVNT_BUTTON;
import static facet.tos.call.AesFunction.EVNT_DCLICK;
import static facet.tos.call.AesFunction.EVNT_MOUSE;
import static facet.tos.call.AesFunction.EVNT_MULTI;
import static facet.tos.call.AesFunction.EVNT_TIMER;
import static facet.tos.call.AesFunction.FORM_BUTTON;
import static facet.tos.call.AesFunction.FORM_CENTER;
import static facet.tos.call.AesFunction.FORM_DIAL;
import static facet.tos.call.AesFunction.FORM_ERROR;
import static facet.tos.call.AesFunction.FORM_KEYBD;
import static facet.tos.call.AesFunction.GRAF_GROWBOX;
import static facet.tos.call.AesFunction.GRAF_MOUSE;
import static facet.tos.call.AesFunction.GRAF_MOVEBOX;
import static facet.tos.call.AesFunction.GRAF_SHRINKBOX;
import static facet.tos.call.AesFunction.MENU_REGISTER;
import static facet.tos.call.AesFunction.OBJC_ADD;
import static facet.tos.call.AesFunction.OBJC_CHANGE;
import static facet.tos.call.AesFunction.OBJC_DELETE;
import static facet.tos.call.AesFunction.OBJC_DRAW;
import static facet.tos.call.AesFunction.OBJC_EDIT;
import static facet.tos.call.AesFunction.OBJC_FIND;
import static facet.tos.call.AesFunction.OBJC_OFFSET;
import static facet.tos.call.AesFunction.OBJC_ORDER;
import static facet.tos.call.AesFunction.RSRC_FREE;
import static facet.tos.call.AesFunction.RSRC_GADDR;
import static facet.tos.call.AesFunction.RSRC_LOAD;
import static facet.tos.call.AesFunction.RSRC_OBFIX;
import static facet.tos.call.AesFunction.RSRC_SADDR;
import static facet.tos.call.AesFunction.SCRP_READ;
import static facet.tos.call.AesFunction.SCRP_WRITE;
import static facet.tos.call.AesFunction.SHEL_ENVRN;
import static facet.tos.call.AesFunction.SHEL_FIND;
import static facet.tos.call.AesFunction.SHEL_GET;
import static facet.tos.call.AesFunction.SHEL_PUT;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The calls of the AES's other libraries with arguments at and beyond their limits, against EmuTOS. */
class CallEdgesTest {
    private static final int MU_TIMER = 0x20;

    @Test
    void applicationsAndMessages() {
        Differential.assertAsRecorded("edges-appl", Resolution.HIGH, probe -> {
            for (String name : List.of(
                    "PROBE   ",
                    "PROBE",
                    "probe   ",
                    "SCRENMGR",
                    "SCRENMGRX",
                    "PROBE   X",
                    "",
                    "        ",
                    "NOBODY  ")) {
                probe.note("name", '"' + name + '"');
                probe.aes(APPL_FIND, 1, Words.of(), probe.string(name));
            }
            probe.aes(APPL_FIND, 1, Words.of(), 0);
            int message = probe.block(IntStream.range(100, 164).toArray());
            for (int bytes : Words.of(2, 16, 18, 32, 126)) {
                int buffer = probe.block(128);
                probe.aes(APPL_WRITE, 1, Words.of(0, bytes), message);
                probe.aes(APPL_READ, 1, Words.of(0, bytes), buffer);
                probe.note("read", probe.words(buffer, bytes / 2 + 1 & 63));
            }
            for (int id : Words.of(-1, 0, 1)) {
                probe.aes(MENU_REGISTER, 1, Words.of(id == -1 ? -2 : id), probe.string("  Entry"));
            }
            for (int i = 0; i < 6; i++) {
                probe.aes(MENU_REGISTER, 1, Words.of(0), probe.string("  Entry"));
            }
        });
    }

    @Test
    void events() {
        Differential.assertAsRecorded("edges-evnt", Resolution.HIGH, probe -> {
            for (int speed : Words.of(0, 4, 2)) {
                probe.aes(EVNT_DCLICK, 1, Words.of(speed, -1));
                probe.aes(EVNT_DCLICK, 1, Words.of(1, 0));
            }
            probe.user.move(100, 100);
            probe.aes(EVNT_TIMER, 1, Words.of(0, 0));
            probe.aes(EVNT_TIMER, 1, Words.of(1, 0));
            for (int clicks : Words.of(0, 1, 2, 3, 0x101, 0x102)) {
                for (int mask : Words.of(0, 1, 3, 4, 0xFFFF)) {
                    for (int state : Words.of(0, 1, 2, 4, 0x100)) {
                        multi(probe, 2, Words.of(clicks, mask, state), new int[10]);
                    }
                }
            }
            for (int outside : Words.of(0, 1, 2, -1)) {
                for (int[] area : new int[][] {
                    {100, 100, 1, 1},
                    {100, 100, 0, 0},
                    {99, 99, 1, 1},
                    {101, 101, -5, -5},
                    {-50, -50, 200, 200},
                    {0, 0, 32767, 32767}
                }) {
                    multi(probe, 0xC, new int[3], Words.join(Words.of(outside), area, Words.of(0, 0, 0, 640, 50)));
                }
            }
            probe.aes(EVNT_BUTTON, 5, Words.of(1, 0, 0));
            probe.aes(EVNT_MOUSE, 5, Words.of(1, 0, 0, 0, 0));
            multi(probe, 0xFF80, new int[3], new int[10]);
        });
    }

    private static void multi(Probe probe, int events, int[] button, int[] zones) {
        probe.aes(
                EVNT_MULTI, 5, Words.join(Words.of(events | MU_TIMER), button, zones, Words.of(0, 0)), probe.block(16));
    }

    @Test
    void objectsAndForms() {
        Differential.assertAsRecorded("edges-objc", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            Form form = new Form(probe);
            form.add(-1, Form.G_BOX, 0, 0, 0x021131, 20, 5, 300, 200);
            form.add(0, Form.G_BOX, 0, 0, 0x011100, 10, 10, 100, 100);
            form.add(1, Form.G_BUTTON, 5, 0, probe.string("OK"), 5, -8, 60, 20);
            form.add(0, Form.G_FTEXT, 8, 0, form.field("ab", "____", "X"), 150, 30, 32, 16);
            for (int depth : Words.of(-1, 0, 1, 2, 32767)) {
                for (int[] clip : new int[][] {
                    {0, 0, 0, 0},
                    {50, 50, 0, 9},
                    {-40, -40, 120, 120},
                    {60, 0, 2000, 2000},
                    {700, 0, 9, 9}
                }) {
                    Stage.wipe(probe);
                    form.aes(OBJC_DRAW, 1, Words.join(Words.of(0, depth), clip));
                    probe.noteScreen();
                }
                for (int start = 0; start < form.size(); start++) {
                    form.aes(OBJC_FIND, 1, start, depth, 40, 16);
                    form.aes(OBJC_FIND, 1, start, depth, 319, 204);
                    form.aes(OBJC_FIND, 1, start, depth, -1, -1);
                }
            }
            form.draw();
            for (int redraw : Words.of(0, 1, 2, -1)) {
                form.aes(OBJC_CHANGE, 1, 2, 0, 0, 0, 640, 400, redraw == 2 ? 0xFF00 : redraw & 1, redraw);
                form.noteStates();
                probe.noteScreen();
            }
            for (int clicks : Words.of(0, 1, 2, 3, -1)) {
                for (int object = 0; object < form.size(); object++) {
                    form.aes(FORM_BUTTON, 2, object, clicks);
                }
                probe.noteScreen();
            }
            for (int key : Words.of(0, 0x0D, 0x1C0D, 0x720D, 0x0F09, 0x0F00, 0x4800, 0x5000, 0x4838, 0x5032, 0xFFFF)) {
                for (int object : Words.of(0, 3)) {
                    form.aes(FORM_KEYBD, 3, object, key, 77);
                }
            }
            for (int kind : Words.of(0, 1, 3)) {
                form.aes(OBJC_EDIT, 2, 0, 'x', 5, kind);
                form.aes(OBJC_EDIT, 2, -1, 'x', 5, kind);
                form.aes(OBJC_EDIT, 2, 3, 'x', 1, kind);
            }
            form.aes(OBJC_ADD, 1, -1, 2);
            form.aes(OBJC_ADD, 1, 0, -1);
            for (int position : Words.of(0, 1, -1, 0)) {
                form.aes(OBJC_ORDER, 1, 3, position);
                form.aes(OBJC_ORDER, 1, 0, position);
                form.noteObjects();
            }
            form.aes(OBJC_OFFSET, 3, 0);
            for (int object : Words.of(0, 2, 2, 3, 3)) {
                form.aes(OBJC_DELETE, 1, object);
                form.noteObjects();
            }
        });
    }

    @Test
    void formsOfAnySizeAreCentred() {
        Differential.assertAsRecorded("edges-centre", Resolution.LOW, probe -> {
            Form form = new Form(probe);
            form.add(-1, Form.G_BOX, 0, 0, 0xFE1100, 0, 0, 0, 0);
            for (int state : Words.of(0, 0x10, 0x20, 0x30)) {
                for (int[] size :
                        new int[][] {{0, 0}, {1, 1}, {317, 187}, {320, 200}, {321, 201}, {641, 401}, {-9, -9}}) {
                    form.set(0, 5, state);
                    form.set(0, 10, size[0]);
                    form.set(0, 11, size[1]);
                    form.aes(FORM_CENTER, 5);
                    probe.note("at", Words.of(form.word(0, 8), form.word(0, 9)));
                }
            }
            for (int type : Words.of(-1, 0, 4, 3)) {
                probe.aes(FORM_DIAL, 1, Words.of(type, 0, 0, 0, 0, 0, 0, 0, 0));
            }
            for (int number : Words.of(64, 32767)) {
                probe.aes(FORM_ERROR, 1, Words.of(number));
            }
        });
    }

    @Test
    void thePointerIsHiddenAndShownByCount() {
        Differential.assertAsRecorded("edges-graf", Resolution.HIGH, probe -> {
            for (int mode : Words.of(256, 256, 257, 0, 257, 8, -1, 254, 258, 256, 3, 257)) {
                probe.aes(GRAF_MOUSE, 1, Words.of(mode), 0);
                probe.note("hidden", probe.lineA.word(LineAVariables.M_HID_CT));
            }
            Stage.prepare(probe);
            for (AesFunction function : List.of(GRAF_GROWBOX, GRAF_SHRINKBOX, GRAF_MOVEBOX)) {
                probe.aes(function, 1, new int[8]);
                probe.aes(function, 1, Words.of(5, 5, 10, 10, 5, 5, 10, 10));
                probe.aes(function, 1, Words.of(-90, -90, 10, 10, 500, 300, 900, 900));
                probe.noteScreen();
            }
        });
    }

    @Test
    void theShellAndTheScrap() {
        Differential.assertAsRecorded("edges-shel", Resolution.HIGH, Map.of("SUB\\X.TXT", new byte[1]), probe -> {
            int buffer = probe.block(256);
            for (String path : List.of("", "Q:\\none", "a:\\" + "LONGNAME\\".repeat(8))) {
                probe.aes(SCRP_WRITE, 1, Words.of(), probe.string(path));
                probe.aes(SCRP_READ, 1, Words.of(), buffer);
                probe.note("scrap", GuestStrings.read(probe.memory, buffer));
            }
            for (int bytes : Words.of(0, 1, 7)) {
                probe.aes(SHEL_PUT, 1, Words.of(bytes), probe.string("1234567"));
                probe.aes(SHEL_GET, 1, Words.of(bytes), buffer);
                probe.note("got", probe.words(buffer, 5));
            }
            for (String name : List.of("PATH=", "PATH", "PAT", "path=", "", "=", "NONE=")) {
                probe.aes(SHEL_ENVRN, 1, Words.of(), buffer, probe.string(name));
                probe.note(name, probe.memory.readLong(buffer) != 0);
            }
            for (String name : List.of(
                    "",
                    "SUB",
                    "SUB\\X.TXT",
                    "\\SUB\\X.TXT",
                    "a:probe.prg",
                    "*.PRG",
                    "NO\\PROBE.PRG",
                    "Q:\\PROBE.PRG",
                    "probe.prg",
                    "X.TXT")) {
                GuestStrings.write(probe.memory, buffer, name);
                probe.aes(SHEL_FIND, 1, Words.of(), buffer);
                probe.note(name, GuestStrings.read(probe.memory, buffer));
            }
            for (String name : List.of("", "SUB", "SUB\\X.TXT", "Q:\\A.RSC")) {
                probe.aes(RSRC_LOAD, 1, Words.of(), probe.string(name));
            }
            probe.aes(RSRC_FREE, 1, Words.of());
            for (int type : Words.of(-1, 17, 32767)) {
                probe.aes(RSRC_GADDR, 1, Words.of(type, 0));
                probe.aes(RSRC_SADDR, 1, Words.of(type, 0), buffer);
            }
            for (int cells : Words.of(0, 25, 80, 81, 0xFF, 0x7F01, 0x8001, 0x8101, 0xFF00, 0xFF50, 0x0119)) {
                int object = probe.block(Words.of(-1, -1, -1, 20, 0, 0, 0, 0, cells, cells, cells, cells));
                probe.aes(RSRC_OBFIX, 1, Words.of(0), object);
                probe.note("fixed " + cells, probe.words(object + 16, 4));
            }
        });
    }
}
