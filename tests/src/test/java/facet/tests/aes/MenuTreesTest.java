package facet.tests.aes;

import static facet.tos.call.AesFunction.EVNT_MESAG;
import static facet.tos.call.AesFunction.MENU_BAR;
import static facet.tos.call.AesFunction.MENU_ICHECK;
import static facet.tos.call.AesFunction.MENU_IENABLE;
import static facet.tos.call.AesFunction.MENU_TEXT;
import static facet.tos.call.AesFunction.MENU_TNORMAL;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import org.junit.jupiter.api.Test;

/** A menu as a resource editor makes it, with objects of other types among its entries, against EmuTOS. */
class MenuTreesTest {
    private static final int DESK = 3;
    private static final int FILE = 4;
    private static final int TOOLS = 5;
    private static final int OPEN = 17;
    private static final int QUIT = 18;

    @Test
    void menusDropAndAnswerAsOnTheRom() {
        Differential.assertAsRecorded("menu-trees", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            Form menu = menu(probe);
            menu.aes(MENU_BAR, 1, 1);
            menu.noteObjects();
            menu.aes(MENU_ICHECK, 1, OPEN, 1);
            menu.aes(MENU_IENABLE, 1, QUIT, 0);
            probe.aes(MENU_TEXT, 1, Words.of(OPEN), menu.tree, probe.string("  Shut"));
            probe.noteScreen();
            for (int[] path :
                    new int[][] {{30, 8, 40, 25}, {80, 8, 90, 42, 90, 25}, {80, 8, 130, 8, 140, 25, 140, 42}}) {
                int message = probe.block(16);
                probe.meanwhile(user -> {
                    for (int i = 0; i < path.length; i += 2) {
                        user.move(path[i], path[i + 1]).waitFrames(8);
                        Stage.noteScreenBut(probe);
                    }
                    user.click(path[path.length - 2], path[path.length - 1]);
                });
                probe.aes(EVNT_MESAG, 1, Words.of(), message);
                int[] words = probe.words(message, 5);
                probe.note("message", Words.of(words[0], words[3], words[4]));
                menu.noteStates();
                probe.note("PARMBLK words", menu.takeUserCalls().length);
                probe.noteScreen();
                menu.aes(MENU_TNORMAL, 1, words[3], 1);
                probe.noteScreen();
            }
            menu.aes(MENU_IENABLE, 1, FILE | 0x8000, 0);
            menu.aes(MENU_TNORMAL, 1, FILE, 0);
            menu.aes(MENU_BAR, 1, 0);
            menu.aes(MENU_TNORMAL, 1, TOOLS, 0);
            menu.aes(MENU_TNORMAL, 1, DESK, 1);
            menu.noteStates();
            probe.noteScreen();
        });
    }

    private static Form menu(Probe probe) {
        Form menu = new Form(probe);
        menu.add(-1, Form.G_IBOX, 0, 0, 0, 0, 0, 640, 400);
        int bar = menu.add(0, Form.G_BOX, 0, 0, 0x1100, 0, 0, 320, 18);
        int titles = menu.add(bar, Form.G_IBOX, 0, 0, 0, 16, 0, 152, 19);
        menu.add(titles, Form.G_TITLE, 0, 0, probe.string(" Desk "), 0, 0, 48, 19);
        menu.add(titles, Form.G_TITLE, 0, 0, probe.string(" File "), 48, 0, 48, 19);
        menu.add(titles, Form.G_TITLE, 0, 0, probe.string(" Tools "), 96, 0, 56, 19);
        int boxes = menu.add(0, Form.G_IBOX, 0, 0, 0, 0, 19, 640, 300);
        int desk = menu.add(boxes, Form.G_BOX, 0, 0, 0xFF1100, 16, 0, 160, 128);
        for (int line = 0; line < 8; line++) {
            menu.add(desk, Form.G_STRING, 0, 0, probe.string("  Entry " + line), 0, 16 * line, 160, 16);
        }
        int file = menu.add(boxes, Form.G_BOX, 0, 0, 0xFF1100, 64, 0, 80, 32);
        menu.add(file, Form.G_STRING, 0, 0, probe.string("  Open"), 0, 0, 80, 16);
        menu.add(file, Form.G_STRING, 0, 0, probe.string("  Quit"), 0, 16, 80, 16);
        int tools = menu.add(boxes, Form.G_BOX, 0, 0, 0xFF1100, 112, 0, 80, 64);
        menu.add(tools, Form.G_BOXTEXT, 0, 0, menu.tedInfo("Text", "", "", 5, 2, 0x1121, 1), 0, 0, 80, 16);
        menu.add(tools, Form.G_USERDEF, 0, 0, menu.userBlock(Form.DISABLED), 0, 16, 80, 16);
        menu.add(tools, Form.G_BUTTON, 0, 0, probe.string("Button"), 8, 40, 64, 16);
        menu.add(tools, Form.G_STRING, Form.HIDETREE, 0, probe.string("Hidden"), 0, 16, 80, 16);
        return menu;
    }
}
