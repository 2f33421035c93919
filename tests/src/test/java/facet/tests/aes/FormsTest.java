package facet.tests.aes;

import static facet.tests.aes.Form.DEFAULT;
import static facet.tests.aes.Form.EDITABLE;
import static facet.tests.aes.Form.EXIT;
import static facet.tests.aes.Form.RBUTTON;
import static facet.tests.aes.Form.SELECTABLE;
import static facet.tests.aes.Form.TOUCHEXIT;
import static facet.tos.call.AesFunction.FORM_ALERT;
import static facet.tos.call.AesFunction.FORM_BUTTON;
import static facet.tos.call.AesFunction.FORM_DO;
import static facet.tos.call.AesFunction.FORM_ERROR;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tests.differential.User;
import facet.tests.differential.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A user works dialogs and alerts, with the same results and the same screens as on EmuTOS. */
class FormsTest {
    private static final MouseButton LEFT = MouseButton.LEFT;

    @Test
    void formDoFollowsTheKeyboardAndTheMouse() {
        Differential.assertAsRecorded("form-do", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            Form form = dialog(probe);
            List<Consumer<User>> visits = List.of(
                    user -> user.type("read.me")
                            .key("Tab")
                            .type("1x/23")
                            .key("Up")
                            .key("Backspace")
                            .key("Return"),
                    user -> user.click(100, 85)
                            .key("Esc")
                            .type("7")
                            .key("Down")
                            .key("Tab")
                            .key("Enter"),
                    user -> user.click(150, 125).click(60, 155).click(500, 300).click(150, 185),
                    user -> user.click(60, 125).click(150, 155).click(240, 155).click(60, 185),
                    user -> drag(drag(user, 150, 185, 150, 230), 60, 155, 62, 157)
                            .key("Return"),
                    user -> user.click(240, 125),
                    user -> user.move(240, 125)
                            .button(LEFT, true)
                            .button(LEFT, false)
                            .button(LEFT, true)
                            .button(LEFT, false));
            int start = 0;
            for (Consumer<User> visit : visits) {
                form.draw();
                probe.meanwhile(user -> {
                    user.waitFrames(5);
                    probe.noteScreen();
                    visit.accept(user);
                    user.waitFrames(30);
                });
                int exit = form.aes(FORM_DO, 1, start)[0] & 0x7FFF;
                form.noteTexts();
                form.noteStates();
                // The ROM's clip leaves out the menu bar until a button has been watched.
                int[] calls = form.takeUserCalls();
                probe.note(
                        "PARMBLKs",
                        IntStream.range(0, calls.length)
                                .filter(i -> i % 15 < 9)
                                .map(i -> calls[i])
                                .toArray());
                probe.noteScreen();
                form.set(exit, 5, 0);
                start = start == 0 ? 2 : 0;
            }
            probe.meanwhile(user -> user.waitFrames(5).type("a").key("Return"));
            form.aes(FORM_DO, 1, -1);
            form.noteTexts();
        });
    }

    @Test
    void formButtonNeedsNoMouse() {
        Differential.assertAsRecorded("form-button", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            Form form = dialog(probe);
            form.draw();
            for (int clicks = 1; clicks <= 2; clicks++) {
                for (int object = 0; object < form.size(); object++) {
                    form.aes(FORM_BUTTON, 2, object, clicks);
                    form.noteStates();
                    probe.noteScreen();
                }
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void alertsAreLaidOutAsOnTheRom(Resolution resolution) {
        List<String> alerts = List.of(
                "[0][One line][OK]",
                "[1][Thirty characters in this line|2|3|4|5][Yes|No|Ten chars.]",
                "[2][a][Longer one|b|c]",
                "[3][x||y]]z|two][ OK ]",
                "[0][1|2|3|4|5|6|7][a|b|c|d]",
                "[0][no end",
                "[0][][]");
        Differential.assertAsRecorded("alerts", resolution, probe -> {
            Stage.prepare(probe);
            probe.user.move(2, resolution.height() - 20);
            for (int i = 0; i < alerts.size(); i++) {
                String alert = alerts.get(i);
                Pixels before = probe.screen();
                probe.meanwhile(user -> {
                    user.waitFrames(25);
                    Point corner = firstChange(before, probe.screen());
                    int cellHeight = resolution == Resolution.HIGH ? 16 : 8;
                    Rect sign = new Rect(corner.x() + 11, corner.y() + 3 + cellHeight, 32, 32);
                    Stage.noteScreenBut(probe, alert.startsWith("[0") ? Rect.EMPTY : sign);
                    user.key("Return");
                });
                probe.aes(FORM_ALERT, 1, Words.of(i == 1 ? 3 : i == 2 ? 2 : 1), probe.string(alert + "\0\0"));
                probe.note("restored", probe.screen().equals(before));
            }
        });
    }

    @Test
    void anAlertWithoutADefaultNeedsAClick() {
        Differential.assertAsRecorded("alert-clicks", Resolution.HIGH, probe -> {
            probe.meanwhile(user -> {
                user.waitFrames(25).key("Return").click(5, 300);
                probe.note("returned", probe.hasReturned());
                user.click(350, 225);
            });
            probe.aes(FORM_ALERT, 1, Words.of(0), probe.string("[0][Which?][Left|Right]"));
            for (int number : new int[] {2, 8, 40}) {
                probe.meanwhile(user -> user.waitFrames(25).key("Return"));
                probe.aes(FORM_ERROR, 1, Words.of(number));
            }
            probe.aes(FORM_ERROR, 1, Words.of(64));
        });
    }

    private static User drag(User user, int x, int y, int toX, int toY) {
        return user.move(x, y).button(LEFT, true).waitFrames(25).move(toX, toY).button(LEFT, false);
    }

    /** Two fields; two radio buttons and a TOUCHEXIT; a check box, a disabled and a user-defined one; two exits. */
    private static Form dialog(Probe probe) {
        Form form = new Form(probe);
        form.add(-1, Form.G_BOX, 0, Form.OUTLINED, 0x021100, 40, 40, 300, 180);
        form.add(0, Form.G_FTEXT, EDITABLE, 0, form.field("@", "Name: ________.___", "F"), 10, 10, 160, 16);
        form.add(0, Form.G_FBOXTEXT, EDITABLE, 0, form.field("", "__/__", "9"), 10, 40, 160, 16);
        form.add(0, Form.G_BUTTON, SELECTABLE | RBUTTON, Form.SELECTED, probe.string("One"), 10, 80, 64, 16);
        form.add(0, Form.G_USERDEF, SELECTABLE | RBUTTON, 0, form.userBlock(0), 100, 80, 64, 16);
        form.add(0, Form.G_BOXCHAR, TOUCHEXIT, 0, 0x01FF1100, 190, 80, 32, 16);
        form.add(0, Form.G_BOX, SELECTABLE, 0, 0x011132, 10, 110, 64, 16);
        form.add(0, Form.G_BUTTON, SELECTABLE | EXIT, Form.DISABLED, probe.string("Off"), 100, 110, 64, 16);
        form.add(0, Form.G_USERDEF, SELECTABLE, 0, form.userBlock(Form.OUTLINED), 190, 110, 64, 16);
        form.add(0, Form.G_BUTTON, SELECTABLE | EXIT | DEFAULT, 0, probe.string("OK"), 10, 140, 64, 16);
        form.add(0, Form.G_BUTTON, SELECTABLE | EXIT, 0, probe.string("Cancel"), 100, 140, 64, 16);
        return form;
    }

    /** The alert's outline is black from end to end, so its top left is where a long run of change begins. */
    private static Point firstChange(Pixels before, Pixels after) {
        int black = (1 << after.resolution.planes()) - 1;
        for (int y = 0; ; y++) {
            for (int x = 0; x < after.resolution.width(); x++) {
                if (before.at(x, y) != after.at(x, y)) {
                    int left = x;
                    while (left > 0 && after.at(left, y + 1) != black) {
                        left--;
                    }
                    return new Point(left, y);
                }
            }
        }
    }
}
