package facet.tests.aes;

import static facet.tos.call.AesFunction.EVNT_BUTTON;
import static facet.tos.call.AesFunction.FORM_DIAL;
import static facet.tos.call.AesFunction.GRAF_DRAGBOX;
import static facet.tos.call.AesFunction.GRAF_GROWBOX;
import static facet.tos.call.AesFunction.GRAF_RUBBERBOX;
import static facet.tos.call.AesFunction.GRAF_SLIDEBOX;
import static facet.tos.call.AesFunction.GRAF_WATCHBOX;

import facet.gem.geometry.Point;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.VdiFunction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The graf_ calls that follow the mouse, and the workstation that graf_handle gives, against EmuTOS. */
class BoxesTest {
    @Test
    void boxesFollowAPressUntilItsRelease() {
        Differential.assertAsRecorded("boxes", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            Form form = new Form(probe);
            form.add(-1, Form.G_BOX, 0, 0, 0xFF1111, 80, 60, 210, 170);
            form.add(0, Form.G_BOX, 0, 0, 0x011100, 10, 20, 40, 50);
            form.draw();
            for (Point end : List.of(new Point(187, 151), new Point(20, 30), new Point(105, 99), new Point(400, 300))) {
                follow(probe, end, () -> probe.aes(GRAF_RUBBERBOX, 3, Words.of(91, 80, 8, 12)));
                follow(probe, end, () -> probe.aes(GRAF_DRAGBOX, 3, Words.of(41, 30, 90, 81, 50, 40, 250, 200)));
                follow(probe, end, () -> form.aes(GRAF_SLIDEBOX, 1, 0, 1, end.y() % 2));
                follow(probe, end, () -> form.aes(GRAF_WATCHBOX, 1, 0, 1, Form.SELECTED, 0));
                form.noteStates();
            }
            probe.user.move(120, 130);
            probe.aes(AesFunction.EVNT_TIMER, 0, Words.of(40, 0));
            probe.aes(GRAF_RUBBERBOX, 3, Words.of(90, 80, 8, 12));
            probe.aes(GRAF_DRAGBOX, 3, Words.of(400, 30, 130, 81, 50, 40, 250, 200));
            form.aes(GRAF_WATCHBOX, 1, 0, 1, Form.SELECTED, 0);
            probe.aes(GRAF_GROWBOX, 1, Words.of(5, 5, 10, 10, 100, 100, 200, 200));
            for (int type = 0; type <= 3; type++) {
                probe.aes(FORM_DIAL, 1, Words.of(type, 5, 5, 10, 10, 60, 10, 100, 100));
                probe.noteScreen();
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void programsFindTheAttributesThatTheAesLeft(Resolution resolution) {
        Differential.assertAsRecorded("aes-workstation", resolution, probe -> {
            Stage.prepare(probe);
            probe.useWorkstation(probe.aes(AesFunction.GRAF_HANDLE, 5, Words.of())[0]);
            int[] wholeScreen = {0, 0, resolution.width() - 1, resolution.height() - 1};
            int[] fill = Stage.gemCall(
                    probe, 0x73, Words.of(114, 2, 0, 0, 0, 0, 1), Words.of(), wholeScreen, Words.of(), Words.of());
            Form form = new Form(probe);
            form.add(-1, Form.G_BOX, 0, 0, 0x011131, 20, 30, 200, 100);
            form.add(0, Form.G_BUTTON, 0, 0, probe.string("OK"), 10, 10, 64, 16);
            form.add(0, Form.G_BOXTEXT, 0, 0, form.tedInfo("small", "", "", 5, 0, 0x23D4, 1), 10, 30, 64, 16);
            form.add(0, Form.G_USERDEF, 0, 0, form.userBlock(0, fill), 10, 50, 64, 16);
            form.add(0, Form.G_STRING, 0, Form.DISABLED, probe.string("Grey"), 10, 70, 64, 16);
            for (int object = 0; object < form.size(); object++) {
                form.aes(AesFunction.OBJC_DRAW, 1, object, 0, 25, 35, 150, 90);
                probe.vdi(VdiFunction.V_PLINE, Words.of(), Words.of(0, 40, 300, 40));
                probe.vdi(VdiFunction.VR_RECFL, Words.of(), Words.of(120, 0, 300, 60));
                probe.vdi(VdiFunction.V_GTEXT, Words.of('A', 'b'), Words.of(125, 60));
                probe.noteScreen();
            }
        });
    }

    private static void follow(Probe probe, Point end, Runnable call) {
        probe.meanwhile(user -> user.move(100, 100).button(MouseButton.LEFT, true));
        probe.aes(EVNT_BUTTON, 5, Words.of(1, 1, 1));
        probe.meanwhile(user -> {
            user.move(end.x(), end.y()).waitFrames(6);
            probe.noteScreen();
            user.button(MouseButton.LEFT, false);
        });
        call.run();
        probe.noteScreen();
        probe.user.waitFrames(20);
    }
}
