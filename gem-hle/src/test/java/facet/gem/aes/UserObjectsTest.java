package facet.gem.aes;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.aes.objc.TreeBuilder;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectType;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.Key;
import facet.state.State;
import facet.tos.call.AesFunction;
import facet.tos.object.GemObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What the routine of a user-defined object may do, and what may happen while it runs. */
class UserObjectsTest {
    private static final int ROUTINE = Rig.BUFFER + 0x800;
    private static final int USERBLK = Rig.BUFFER + 0x900;
    private static final int COUNT = Rig.BUFFER + 0x910;
    private static final int OUTLINED = 0x10;

    /** addq.w #1,COUNT; a loop of about two frames; moveq #-1,d2; moveq #OUTLINED,d0; rts. */
    private static final int[] SLOW = {
        0x5279, COUNT >> 16, COUNT, 0x303C, 25_000, 0x51C8, 0xFFFE, 0x74FF, 0x7000 | OUTLINED, 0x4E75
    };

    private final Rig rig = new Rig();

    @Test
    void anAesCallKeepsTheRegistersThatTheRoutineSpoils() {
        build(SLOW);
        rig.cpu.setD(2, 1986);
        rig.aes(AesFunction.OBJC_DRAW, 0, 8, 0, 0, 640, 400);
        assertThat(rig.memory.readWord(COUNT)).isEqualTo(2);
        assertThat(rig.cpu.d(2)).isEqualTo(1986);
    }

    @Test
    void aRoutineMayDrawAnotherSuchObjectAndStillHasItsOwnParmblk() {
        int block = USERBLK + 0x20;
        int[] arrays = {block + 0x20, 0, block + 0x30, block + 0x50, block + 0x60};
        for (int i = 0; i < arrays.length; i++) {
            rig.memory.writeLong(block + 4 * i, arrays[i]);
        }
        rig.memory.writeWords(arrays[0], AesFunction.OBJC_DRAW.opcode(), 6, 1);
        rig.memory.writeWords(arrays[2], 3, 0, 0, 0, 640, 400);
        rig.memory.writeLong(arrays[4], Rig.BUFFER);
        // If pb_obj is 2, objc_draw object 3. Then COUNT = COUNT * 16 + pb_obj.
        build(
                0x206F,
                4,
                0x0C68,
                2,
                4,
                0x660C,
                0x223C,
                block >> 16,
                block,
                0x303C,
                0xC8,
                0x4E42,
                0x206F,
                4,
                0x3039,
                COUNT >> 16,
                COUNT,
                0xE948,
                0xD068,
                4,
                0x33C0,
                COUNT >> 16,
                COUNT,
                0x7000,
                0x4E75);
        rig.aes(AesFunction.OBJC_DRAW, 2, 0, 0, 0, 640, 400);
        assertThat(rig.memory.readWord(COUNT)).isEqualTo(0x32);
    }

    @Test
    void aMachineSavedInAnyFrameOfADialogGoesOnTheSame() {
        build(SLOW);
        Rig copy = new Rig();
        State.restore(copy.system, State.save(rig.system));
        List<Consumer<Rig>> script = new ArrayList<>();
        script.add(each -> each.beginAes(AesFunction.OBJC_DRAW.opcode(), Rig.BUFFER, 0, 8, 0, 0, 640, 400));
        pause(script, 8);
        script.add(each -> each.beginAes(AesFunction.FORM_DO.opcode(), Rig.BUFFER, 0));
        script.add(each -> each.strike(Key.A));
        script.add(each -> each.move(60, 110));
        script.add(each -> each.button(true));
        script.add(each -> each.move(70, 110));
        pause(script, 3);
        script.add(each -> each.button(false));
        pause(script, 3);
        for (Consumer<Rig> step : script) {
            // A machine that has run none of this, so a field that is not saved has its first value.
            Rig restored = new Rig();
            State.restore(restored.system, State.save(copy.system));
            copy = restored;
            for (Rig each : List.of(rig, copy)) {
                step.accept(each);
                each.run(1);
            }
        }
        assertThat(rig.intout().get(0)).isEqualTo(2);
        assertThat(GemObject.root(rig.memory, Rig.BUFFER).at(1).label()).isEqualTo("a");
        assertThat(rig.memory.readWord(COUNT)).isEqualTo(3);
        assertThat(Arrays.equals(State.save(copy.system), State.save(rig.system)))
                .isTrue();
    }

    private static void pause(List<Consumer<Rig>> script, int frames) {
        script.addAll(Collections.nCopies(frames, each -> {}));
    }

    /** A field, and two user-defined exit buttons. */
    private void build(int... routine) {
        rig.memory.writeWords(ROUTINE, routine);
        rig.memory.writeLong(USERBLK, ROUTINE);
        TreeBuilder builder = new TreeBuilder(rig.memory, Rig.BUFFER, ROUTINE);
        GemObject root = builder.root(ObjectType.BOX, 0x011100, new Rect(40, 40, 200, 100));
        builder.addField(root, ObjectType.FTEXT, "Name: ____", "X", new Rect(10, 10, 100, 16));
        for (int x : new int[] {10, 100}) {
            builder.add(root, ObjectType.USERDEF, USERBLK, new Rect(x, 60, 64, 16))
                    .set(ObjectFlag.SELECTABLE, true)
                    .set(ObjectFlag.EXIT, true);
        }
    }
}
