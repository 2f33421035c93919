package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static facet.tos.call.AesFunction.MENU_TNORMAL;
import static facet.tos.call.AesFunction.OBJC_DELETE;
import static facet.tos.call.AesFunction.OBJC_DRAW;
import static facet.tos.call.AesFunction.RSRC_FREE;
import static facet.tos.call.AesFunction.SHEL_ENVRN;
import static facet.tos.call.AesFunction.SHEL_FIND;
import static facet.tos.call.AesFunction.WIND_CLOSE;
import static facet.tos.call.AesFunction.WIND_CREATE;
import static facet.tos.call.AesFunction.WIND_DELETE;
import static facet.tos.call.AesFunction.WIND_GET;
import static facet.tos.call.AesFunction.WIND_OPEN;
import static facet.tos.call.AesFunction.WIND_SET;
import static facet.tos.call.BiosFunction.BCONOUT;
import static facet.tos.call.BiosFunction.KBSHIFT;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DGETDRV;
import static facet.tos.call.GemdosFunction.DSETDRV;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDATIME;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FREAD;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FSETDTA;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FSNEXT;
import static facet.tos.call.GemdosFunction.FWRITE;
import static facet.tos.call.GemdosFunction.MALLOC;
import static facet.tos.call.VdiFunction.VQT_EXTENT;
import static facet.tos.call.VdiFunction.VQ_COLOR;
import static facet.tos.call.VdiFunction.VQ_CURADDRESS;
import static facet.tos.call.VdiFunction.VQ_EXTND;
import static facet.tos.call.VdiFunction.VQ_TABSTATUS;
import static facet.tos.call.VdiFunction.VRO_CPYFM;
import static facet.tos.call.VdiFunction.VSF_COLOR;
import static facet.tos.call.VdiFunction.VST_ROTATION;
import static facet.tos.call.VdiFunction.VS_COLOR;
import static facet.tos.call.VdiFunction.V_BAR;
import static facet.tos.call.VdiFunction.V_CIRCLE;
import static facet.tos.call.VdiFunction.V_CURHOME;
import static facet.tos.call.VdiFunction.V_ELLIPSE;
import static facet.tos.call.VdiFunction.V_GET_PIXEL;
import static facet.tos.call.XbiosFunction.KBRATE;
import static facet.tos.call.XbiosFunction.LOGBASE;
import static facet.tos.call.XbiosFunction.PHYSBASE;
import static facet.tos.call.XbiosFunction.RSCONF;
import static facet.tos.call.XbiosFunction.SETSCREEN;
import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.X1;

import facet.hardware.video.Resolution;
import facet.tos.memory.GuestStrings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Habits of TOS that no manual promises. The comments name the programs for which EmuTOS took them on. */
class HabitsTest {
    private static final int WF_WORKXYWH = 4;
    private static final int WF_CURRXYWH = 5;
    private static final int WF_FIRSTXYWH = 11;
    private static final int G_BOX = 20;
    private static final int LASTOB = 0x20;

    private Probe probe;

    @Test
    void theAesHasThem() {
        check("aes-habits", Resolution.HIGH, () -> {
            windows();
            objects();
            shell();
        });
    }

    @Test
    void theVdiAndLineAHaveThem() {
        check("vdi-habits", Resolution.LOW, () -> {
            inquiries();
            drawing();
            lineA();
        });
    }

    @Test
    void theBiosAndGemdosHaveThem() {
        check("bios-habits", Resolution.HIGH, () -> {
            bios();
            files();
            labels();
        });
    }

    private void windows() {
        // Escape Paint passes handles that name no window.
        for (int handle : new int[] {-1, 5, 300}) {
            probe.aes(WIND_OPEN, 1, Words.of(handle, 20, 40, 100, 100));
            probe.aes(WIND_SET, 1, Words.of(handle, WF_CURRXYWH, 20, 40, 100, 100));
            probe.aes(WIND_GET, 1, Words.of(handle, WF_WORKXYWH));
            probe.aes(WIND_CLOSE, 1, Words.of(handle));
            probe.aes(WIND_DELETE, 1, Words.of(handle));
        }
        // Quaderno places a window before it opens it.
        int window = probe.aes(WIND_CREATE, 1, Words.of(0, 0, 0, 640, 400))[0];
        probe.aes(WIND_SET, 1, Words.of(window, WF_CURRXYWH, 30, 50, 200, 100));
        probe.aes(WIND_GET, 5, Words.of(window, WF_WORKXYWH));
        probe.noteMessages();
        // KCS Omega's menu bar is a window over the real one.
        probe.aes(WIND_OPEN, 1, Words.of(window, 0, 0, 640, 100));
        probe.aes(WIND_GET, 5, Words.of(window, WF_FIRSTXYWH));
        probe.noteMessages();
        probe.aes(WIND_CLOSE, 1, Words.of(window));
        probe.aes(WIND_DELETE, 1, Words.of(window));
    }

    private void objects() {
        probe.openWorkstation();
        probe.clearScreen();
        // Icon Juggler's root names a next object.
        int tree = probe.block(join(box(1, 1, 2, 0, 50), box(2, -1, -1, 0, 10), box(0, -1, -1, LASTOB, 60)));
        probe.aes(OBJC_DRAW, 1, Words.of(0, 8, 0, 0, 640, 400), tree);
        probe.noteScreen();
        probe.memory.writeWord(tree, -1);
        // Patience lets out a dialog's buttons as if they were titles.
        for (int normal = 0; normal < 2; normal++) {
            probe.aes(MENU_TNORMAL, 1, Words.of(1, normal), tree);
            probe.note("object", probe.words(tree + 24, 6));
            probe.noteScreen();
        }
        probe.aes(OBJC_DELETE, 1, Words.of(1), tree);
        probe.aes(OBJC_DELETE, 1, Words.of(1), tree);
        // Kandinsky Music Painter frees a resource that it never loaded.
        probe.aes(RSRC_FREE, 1, Words.of());
    }

    private void shell() {
        // Xairon asks for a long name.
        int answer = probe.block(Words.of(-1, -1));
        probe.aes(SHEL_ENVRN, 1, Words.of(), answer, probe.string("A_RATHER_LONG_VARIABLE="));
        probe.note("value", probe.words(answer, 2));
        probe.gemdosWith(FCLOSE, probe.gemdosWith(FCREATE, "HIDDEN.RSC", 2));
        probe.gemdosWith(FCLOSE, probe.gemdosWith(FCREATE, "SYSTEM.RSC", 4));
        for (String name : List.of("HIDDEN.RSC", "SYSTEM.RSC", "HID*.RSC")) {
            probe.aes(SHEL_FIND, 1, Words.of(), probe.string(name + "\0".repeat(80)));
        }
    }

    private void inquiries() {
        // COLOR.CPX counts the palette, and a fractal program checks the type of screen.
        int[] device = probe.quietly(probe::openWorkstation).ints();
        probe.note("palette", device[39]);
        probe.note("screen type", probe.quietly(() -> probe.vdi(VQ_EXTND, 1)).ints()[0]);
        probe.vdi(VS_COLOR, 5, 1200, -3, 499);
        probe.vdi(VQ_COLOR, 5, 0);
        probe.vdi(VQ_COLOR, 5, 1);
        probe.vdi(VQ_TABSTATUS);
        probe.vdi(VST_ROTATION, 2700);
        probe.vdi(VQT_EXTENT, 'A', 'B');
    }

    private void drawing() {
        probe.clearScreen();
        // Dangerzone learns the number of colours from what an impossible one draws.
        probe.vdi(VSF_COLOR, 25);
        probe.vdi(V_BAR, Words.of(), Words.of(10, 10, 40, 30));
        probe.vdi(V_GET_PIXEL, Words.of(), Words.of(20, 20));
        probe.vdi(V_CIRCLE, Words.of(), Words.of(100, 100, 0, 0, -20, 0));
        probe.vdi(V_ELLIPSE, Words.of(), Words.of(200, 100, -30, -20));
        probe.noteScreen();
        // Mario Becroft's Pacman gives the corners of a copy in the other order.
        int screen = probe.block(20);
        probe.vdi(VRO_CPYFM, Words.of(3), Words.of(110, 110, 70, 70, 60, 190, 20, 150), screen, screen);
        probe.noteScreen();
    }

    private void lineA() {
        // Robugs fills without a pattern.
        probe.lineA.setWords(COLBIT0, 1, 0, 1, 0);
        probe.lineA.setWords(WRT_MODE, 0);
        probe.lineA.setWords(CLIP, 0);
        probe.lineA.setWords(PATPTR, 0, 0, 0, 0);
        probe.lineA.setWords(X1, 250, 20, 300, 60);
        probe.run(Words.of(), 0xA005);
        probe.noteScreen();
        // Adventures made with STAC count on d0 while they hide the pointer.
        probe.note("d0", probe.run(Words.of(0x12345678), 0xA00A)[0]);
    }

    private void bios() {
        // Jay-MSA inquires with any negative number.
        probe.bios(KBSHIFT, -2);
        probe.bios(KBSHIFT, -1);
        // Only the low byte of a character counts.
        probe.openWorkstation();
        probe.clearScreen();
        probe.vdi(V_CURHOME);
        probe.quietly(() -> probe.bios(BCONOUT, 5, 0xFF41));
        probe.vdi(VQ_CURADDRESS);
        int base = probe.quietly(() -> probe.xbios(LOGBASE));
        for (int nowhere : new int[] {-2, 0x80000000}) {
            probe.quietly(() -> probe.xbios(SETSCREEN, join(longs(nowhere, nowhere), Words.of(-1))));
            probe.note(
                    "screen stays", probe.quietly(() -> probe.xbios(LOGBASE) == base && probe.xbios(PHYSBASE) == base));
        }
        // Mortimer expects blocks to be rounded to words.
        int first = probe.quietly(() -> probe.gemdos(MALLOC, longs(1)));
        probe.note("distance", probe.quietly(() -> probe.gemdos(MALLOC, longs(1))) - first);
        probe.xbios(KBRATE, -1, -1);
        probe.quietly(() -> probe.xbios(RSCONF, 4, -1, -1, -1, -1, -1));
        probe.xbios(RSCONF, -2, 0, 0, 0, 0, 0);
    }

    private void files() {
        long buffer = probe.block(Words.of(0x1234, 0x2345));
        // The mode does not limit what a handle does.
        int file = probe.gemdosWith(FCREATE, "A.TXT", 0);
        probe.gemdosWith(FWRITE, file, 4L, buffer);
        probe.gemdosWith(FWRITE, file, 0L, buffer);
        probe.gemdosWith(FCLOSE, file);
        for (int mode = 0; mode < 2; mode++) {
            file = probe.gemdosWith(FOPEN, "A.TXT", mode);
            probe.gemdosWith(FREAD, file, 2L, buffer);
            probe.gemdosWith(FWRITE, file, 2L, buffer);
            probe.gemdosWith(FDATIME, buffer, file, 1);
            probe.note("stamp", probe.words((int) buffer, 2));
            probe.gemdosWith(FCLOSE, file);
        }
        probe.gemdosWith(FDATIME, buffer, -1, 0);
        probe.gemdosWith(FDATIME, buffer, 1, 0);
        probe.gemdosWith(DCREATE, "A.TXT");
        probe.gemdosWith(DCREATE, "D");
        probe.gemdosWith(FATTRIB, "A.TXT", 1, 0x10);
        probe.gemdosWith(FATTRIB, "A.TXT", 1, 0x08);
        probe.gemdosWith(FRENAME, 0, "D", "E");
        probe.gemdosWith(FSFIRST, "*\\*.*", 0);
        probe.gemdosWith(FCREATE, "E\\LABEL", 8);
        probe.gemdosWith(DDELETE, "E");
        // BetaDOS selects a drive before it exists.
        probe.quietly(() -> probe.gemdos(DSETDRV, 12));
        probe.gemdosWith(DGETDRV);
        probe.quietly(() -> probe.gemdos(DSETDRV, 0));
    }

    private void labels() {
        int dta = probe.block(44);
        probe.quietly(() -> probe.gemdos(FSETDTA, longs(dta)));
        for (String name : List.of("FIRST", "A.TXT", "MYLABELX.IS")) {
            probe.gemdosWith(FCLOSE, probe.gemdosWith(FCREATE, name, 8));
            probe.gemdosWith(FSFIRST, "*.*", 8);
            probe.note("label", GuestStrings.read(probe.memory, dta + 30));
            probe.gemdosWith(FSNEXT);
        }
    }

    private void check(String name, Resolution resolution, Runnable calls) {
        Differential.assertAsRecorded(name, resolution, given -> {
            probe = given;
            calls.run();
        });
    }

    private static int[] box(int next, int head, int tail, int flags, int place) {
        int side = head < 0 ? 30 : 120;
        return Words.of(next, head, tail, G_BOX, flags, 0, 0x0001, 0x1121, place, place, side, side);
    }
}
