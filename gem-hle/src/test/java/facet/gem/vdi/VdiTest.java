package facet.gem.vdi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VdiTest {
    private final Rig rig = new Rig(Resolution.LOW);

    @Test
    void workInSetsTheFirstAttributes() {
        rig.handle =
                rig.set(VdiFunction.V_OPNVWK, 1, 3, 4, 5, 6, 1, 7, 2, 20, 99, 2).handle();

        assertThat(ints(rig.set(VdiFunction.VQL_ATTRIBUTES))).containsExactly(3, 4, 1);
        assertThat(ints(rig.set(VdiFunction.VQM_ATTRIBUTES))).containsExactly(5, 6, 1);
        assertThat(ints(rig.set(VdiFunction.VQT_ATTRIBUTES))).containsExactly(1, 7, 0, 0, 0, 1);
        assertThat(ints(rig.set(VdiFunction.VQF_ATTRIBUTES))).containsExactly(2, 1, 20, 1, 1);
    }

    @Test
    void aFullTableGivesHandleZeroAndAClosedHandleIsUsedAgain() {
        for (int handle = 2; handle <= 128; handle++) {
            assertThat(open()).isEqualTo(handle);
        }
        assertThat(open()).isZero();

        rig.handle = 7;
        rig.set(VdiFunction.V_CLSVWK);
        assertThat(open()).isEqualTo(7);
    }

    @Test
    void eachWorkstationHasItsOwnAttributesAndThePhysicalOneStaysOpen() {
        rig.set(VdiFunction.VSL_COLOR, 5);
        rig.handle = open();
        rig.set(VdiFunction.VSL_COLOR, 6);
        rig.handle = 1;
        rig.set(VdiFunction.V_CLSVWK);

        assertThat(rig.set(VdiFunction.VQL_ATTRIBUTES).intout(1)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({
        "114, 0, 0",
        "114, 0, 2",
        "114, 0, -1",
        "7, 0, 9",
        "0, 0, 1",
        "34, 0, 1",
        "132, 0, 1",
        "-1, 0, 1",
        "11, 13, 1",
        "5, 99, 1"
    })
    void anUnknownHandleOrOpcodeDoesNothing(int opcode, int subOpcode, int handle) {
        rig.set(VdiFunction.VSF_INTERIOR, 1);
        rig.poke(Rig.PTSIN, 0, 0, 50, 50);

        VdiCall call = rig.callWith(opcode, 2, 9, 0, 9, subOpcode, handle);

        assertThat(List.of(call.intoutCount(), call.ptsoutCount())).containsOnly(0);
        assertThat(rig.screen()).containsOnly(0);
    }

    @Test
    void aStaleSubOpcodeIsIgnored() {
        rig.poke(Rig.INTIN, 3);
        assertThat(ints(rig.callWith(32, 0, 0, 1, 0, 5, 1))).containsExactly(3);
    }

    @Test
    void thereAreNoFontsToLoad() {
        assertThat(ints(rig.set(VdiFunction.VST_LOAD_FONTS, 0))).containsExactly(0);
    }

    @Test
    void drawingFollowsTheLogicalScreenAndNeverLeavesIt() {
        rig.memory.writeLong(Rig.V_BAS_AD, Rig.FREE_RAM);
        rig.set(VdiFunction.VSF_INTERIOR, 1);
        rig.set(VdiFunction.VSWR_MODE, 3);
        rig.draw(VdiFunction.VR_RECFL, -900, -900, 900, 900);
        assertThat(rig.memory.readBytes(Rig.FREE_RAM, Rig.SCREEN_BYTES)).containsOnly(0xFF);

        rig.draw(VdiFunction.V_PLINE, 5, 9, 5, 0, -40, -7, 700, 400);
        assertThat(rig.memory.readBytes(Rig.FREE_RAM - 8000, 8000)).containsOnly(0);
        assertThat(rig.memory.readBytes(Rig.FREE_RAM + Rig.SCREEN_BYTES, 8000)).containsOnly(0);
        assertThat(rig.screen()).containsOnly(0);
    }

    /** The source bits are 0011 and the destination's 0101, so each operation of the manual leaves its own number. */
    @Test
    void theSixteenOperationsFollowTheirTruthTables() {
        int source = Rig.FREE_RAM;
        int destination = source + 0x100;
        for (int mfdb : new int[] {source, destination}) {
            rig.memory.writeLong(mfdb, mfdb + 20);
            rig.poke(mfdb + 4, 16, 1, 1, 0, 1);
        }
        rig.setAddresses(source, destination);
        rig.poke(source + 20, 0x3000);
        for (int operation = 0; operation < 16; operation++) {
            rig.poke(destination + 20, 0xA5AA);
            rig.call(VdiFunction.VRO_CPYFM, new int[] {operation}, 0, 0, 3, 0, 4, 0, 7, 0);
            assertThat(rig.memory.readWord(destination + 20)).isEqualTo(0xA0AA | operation << 8);
        }
    }

    @Test
    void theObserverHearsOfTextAndOfPlainCopiesWithinTheScreen() {
        rig.call(VdiFunction.VS_CLIP, new int[] {1}, 10, 10, 99, 99);
        rig.call(VdiFunction.V_GTEXT, new int[] {'H', 0x81}, 20, 36);
        rig.setAddresses(Rig.FREE_RAM, Rig.FREE_RAM);
        rig.call(VdiFunction.VRO_CPYFM, new int[] {6}, 20, 30, 59, 39, 0, 50, 39, 59);
        rig.call(VdiFunction.VRO_CPYFM, new int[] {3}, 20, 30, 59, 39, 0, 50, 39, 59);

        assertThat(rig.heard)
                .containsExactly(
                        List.of("Hü", new Rect(20, 30, 16, 8), new Rect(10, 10, 90, 90)),
                        List.of(new Rect(30, 30, 30, 10), new Point(10, 50)));
    }

    @Test
    void theMouseAndTheShiftKeysAreReported() {
        rig.lineA.setPointer(new Point(12, 34));
        rig.lineA.setButtons(2);
        rig.shiftKeys = 0x16;

        VdiCall mouse = rig.set(VdiFunction.VQ_MOUSE);
        assertThat(List.of(mouse.intout(0), mouse.ptsout(0), mouse.ptsout(1))).containsExactly(2, 12, 34);
        assertThat(ints(rig.set(VdiFunction.VQ_KEY_S))).containsExactly(6);
    }

    @ParameterizedTest
    @CsvSource({"VEX_TIMV, -66", "VEX_BUTV, -58", "VEX_CURV, -54", "VEX_MOTV, -50"})
    void aVectorIsExchangedAtItsDocumentedOffset(VdiFunction function, int offset) {
        rig.lineA.setLongWord(offset, 0xFC1234);
        rig.setAddresses(0x56780, 0);

        assertThat(rig.set(function).secondAddress()).isEqualTo(0xFC1234);
        assertThat(rig.lineA.longWord(offset)).isEqualTo(0x56780);
    }

    @Test
    void theTimerVectorComesWithItsPeriodAndSurvivesReopening() {
        rig.poke(0x442, 20);
        rig.setAddresses(0x56780, 0);

        assertThat(ints(rig.set(VdiFunction.VEX_TIMV))).containsExactly(20);
        rig.vdi.openScreen(Resolution.MEDIUM);
        assertThat(rig.lineA.longWord(LineAVariables.USER_TIM)).isEqualTo(0x56780);
    }

    @Test
    void aRestoredVdiGoesOnLikeTheUnbrokenOne() {
        open();
        rig.handle = open();
        for (String setter : "vswr_mode vsl_color vsm_color vst_color vsf_color vsm_type vsf_style".split(" ")) {
            rig.set(VdiFunction.named(setter), 2);
        }
        rig.set(VdiFunction.VSL_TYPE, 7);
        rig.set(VdiFunction.VSL_UDSTY, 0x1234);
        rig.set(VdiFunction.VSF_INTERIOR, 4);
        rig.set(VdiFunction.VSF_UDPAT, "sixteen odd rows".chars().toArray());
        rig.set(VdiFunction.VSF_PERIMETER, 0);
        rig.set(VdiFunction.VST_EFFECTS, 5);
        rig.set(VdiFunction.VST_ROTATION, 900);
        rig.set(VdiFunction.VST_ALIGNMENT, 1, 3);
        rig.draw(VdiFunction.VST_HEIGHT, 0, 20);
        rig.call(VdiFunction.VS_CLIP, new int[] {1}, 30, 30, 150, 120);
        rig.vdi.painter().setClip(new Rect(1, 2, 3, 4));

        Rig restored = new Rig(Resolution.LOW);
        State.restore(restored.board, State.save(rig.board));
        State.restore(restored.vdi, State.save(rig.vdi));
        restored.handle = rig.handle;
        for (Rig each : List.of(rig, restored)) {
            each.draw(VdiFunction.V_ELLIPSE, 60, 60, 50, 30);
            each.draw(VdiFunction.V_PLINE, 0, 0, 200, 150);
            each.call(VdiFunction.V_GTEXT, "Facet".chars().toArray(), 140, 100);
        }

        assertThat(restored.screen()).isEqualTo(rig.screen()).isNotEqualTo(new byte[Rig.SCREEN_BYTES]);
        assertThat(State.save(restored.vdi)).isEqualTo(State.save(rig.vdi));
        assertThat(restored.vdi.painter().clip()).isEqualTo(new Rect(1, 2, 3, 4));
    }

    private int open() {
        return rig.set(VdiFunction.V_OPNVWK, new int[11]).handle();
    }

    private static int[] ints(VdiCall call) {
        return IntStream.range(0, call.intoutCount()).map(call::intout).toArray();
    }
}
