package facet.gem.aes;

import static facet.tos.call.AesFunction.EVNT_MESAG;
import static facet.tos.call.AesFunction.EVNT_MULTI;
import static facet.tos.call.AesFunction.MENU_IENABLE;
import static facet.tos.call.AesFunction.MENU_TNORMAL;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.aes.objc.TreeBuilder;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.geometry.Rect;
import facet.tos.call.AesFunction;
import facet.tos.object.GemObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An application's own menu, with the titles Desk and File. */
class MenusTest {
    private static final int TREE = 0x50000;
    private static final int MN_SELECTED = 10;
    private static final int MU_MESAG = 0x10;
    private static final int MU_TIMER = 0x20;

    private final Rig rig = new Rig();
    private GemObject file;
    private GemObject quit;

    @BeforeEach
    void installMenu() {
        TreeBuilder builder = new TreeBuilder(rig.memory, TREE, TREE + 0x1000);
        GemObject root = builder.root(ObjectType.IBOX, 0, new Rect(0, 0, 640, 400));
        GemObject bar = builder.add(root, ObjectType.BOX, 0x1100, new Rect(0, 0, 640, 18));
        GemObject titles = builder.add(bar, ObjectType.IBOX, 0, new Rect(16, 0, 96, 19));
        builder.add(titles, ObjectType.TITLE, " Desk ", new Rect(0, 0, 48, 19));
        file = builder.add(titles, ObjectType.TITLE, " File ", new Rect(48, 0, 48, 19));
        GemObject dropDowns = builder.add(root, ObjectType.IBOX, 0, new Rect(0, 19, 640, 381));
        GemObject desk = builder.add(dropDowns, ObjectType.BOX, 0xFF1100, new Rect(16, 0, 160, 128));
        for (int line = 0; line < 8; line++) {
            builder.add(desk, ObjectType.STRING, "  Entry", new Rect(0, 16 * line, 160, 16));
        }
        GemObject box = builder.add(dropDowns, ObjectType.BOX, 0xFF1100, new Rect(64, 0, 80, 16));
        quit = builder.add(box, ObjectType.STRING, "  Quit", new Rect(0, 0, 80, 16));
        callOnTree(AesFunction.MENU_BAR, 1);
    }

    @Test
    void aChosenEntryIsSentToTheApplicationWhoseTitleStaysLitUntilItSaysOtherwise() {
        int[] before = screenWithPointerAway();
        rig.beginAes(EVNT_MESAG.opcode(), Rig.BUFFER);
        pick(80, 26);

        assertThat(rig.returnsWithin(5)).isTrue();
        assertThat(rig.words(Rig.BUFFER, 5)).containsExactly(MN_SELECTED, 1, 0, file.index(), quit.index());
        assertThat(file.has(ObjectState.SELECTED)).isTrue();
        callOnTree(MENU_TNORMAL, file.index(), 1);
        assertThat(screenWithPointerAway()).isEqualTo(before);
    }

    @Test
    void aDisabledEntryOrAClickElsewhereOnlyClosesTheMenu() {
        callOnTree(MENU_IENABLE, quit.index(), 0);
        int[] before = screenWithPointerAway();
        rig.beginAes(EVNT_MULTI.opcode(), Rig.BUFFER, MU_MESAG | 2, 1, 1, 1);
        pick(80, 26);
        pick(400, 300);

        assertThat(rig.returnsWithin(30)).isFalse();
        assertThat(screenWithPointerAway()).isEqualTo(before);
    }

    @Test
    void noMenuDropsWhileAProgramHasTheScreen() {
        rig.aes(AesFunction.WIND_UPDATE, 1);
        rig.move(80, 8);
        rig.aes(EVNT_MULTI, MU_TIMER, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 200);
        assertThat(file.has(ObjectState.SELECTED)).isFalse();

        rig.aes(AesFunction.WIND_UPDATE, 0);
        rig.beginAes(AesFunction.WIND_UPDATE.opcode(), 0, 1);

        assertThat(rig.returnsWithin(20)).as("the menu was first in the queue").isFalse();
        assertThat(file.has(ObjectState.SELECTED)).isTrue();
    }

    private void pick(int x, int y) {
        rig.move(80, 8);
        rig.move(x, y);
        rig.click(3);
        rig.run(4);
    }

    private int[] screenWithPointerAway() {
        rig.move(600, 380);
        return rig.board.renderFrame().pixels().clone();
    }

    private void callOnTree(AesFunction function, int... intin) {
        rig.beginAes(function.opcode(), TREE, intin);
        assertThat(rig.returnsWithin(20)).isTrue();
    }
}
