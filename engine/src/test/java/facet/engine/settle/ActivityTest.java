package facet.engine.settle;

import static facet.tos.call.AesFunction.EVNT_MESAG;
import static facet.tos.call.AesFunction.EVNT_MULTI;
import static facet.tos.call.AesFunction.EVNT_TIMER;
import static facet.tos.call.AesFunction.GRAF_MOUSE;
import static facet.tos.call.AesFunction.WIND_GET;
import static facet.tos.call.AesFunction.WIND_SET;
import static facet.tos.call.AesFunction.WIND_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import facet.engine.trap.SystemCall;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.state.State;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.program.LoadedProgram;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActivityTest {
    private static final LoadedProgram GAME = new LoadedProgram("GAME", 0x10000, 0x11000, 1);
    private static final LoadedProgram OTHER = new LoadedProgram("OTHER", 0x20000, 0x21000, 2);
    private static final int BLOCK = 0x1000;
    private static final int INT_IN = 0x1100;
    private static final int INT_OUT = 0x1200;
    private static final int MU_KEYBD = 0x01;
    private static final int MU_BUTTON = 0x02;
    private static final int MU_M1 = 0x04;
    private static final int MU_MESAG = 0x10;

    private final Memory memory =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(0xFC0000, new byte[192 * 1024])).memory();
    private final List<LoadedProgram> loaded = new ArrayList<>(List.of(GAME));
    private Activity activity = new Activity(memory, () -> 0);

    @BeforeEach
    void layOutTheParameterBlock() {
        memory.writeLong(BLOCK + 8, INT_IN);
        memory.writeLong(BLOCK + 12, INT_OUT);
    }

    @Test
    void aBlockedProgramMustStayBlockedOverTwoFrameEnds() {
        SystemCall wait = aes(GAME, EVNT_MULTI);
        activity.called(wait);
        assertThat(restsAfter(1)).isFalse();
        activity.returned(wait);
        activity.called(wait);
        assertThat(restsAfter(1)).isFalse();
        assertThat(restsAfter(1)).isTrue();
    }

    @Test
    void aProgramThatMakesNoCallIsWorkingUntilItEnds() {
        assertThat(restsAfter(83)).isFalse();
        loaded.clear();
        assertThat(restsAfter(1)).isTrue();
    }

    @Test
    void aResidentProgramRestsAfterItHasMadeCallsForAnother() {
        activity.called(gemdos(GemdosFunction.PTERMRES));
        call(aes(GAME, WIND_GET));
        assertThat(restsAfter(2)).isTrue();
    }

    @Test
    void twoPollsWithOnlyInquiriesBetweenAreRest() {
        poll(MU_M1);
        assertThat(restsAfter(5)).isFalse();
        List.of(WIND_UPDATE, WIND_GET, GRAF_MOUSE).forEach(inquiry -> call(aes(GAME, inquiry)));
        poll(MU_M1);
        assertThat(restsAfter(2)).isTrue();
        activity.restart();
        assertThat(restsAfter(5)).isFalse();
    }

    @Test
    void aPollThatDeliversIsAnEffect() {
        for (int event : new int[] {MU_KEYBD, MU_BUTTON, MU_MESAG}) {
            poll(MU_M1);
            poll(MU_M1);
            poll(MU_M1 | event);
            assertThat(restsAfter(83)).isFalse();
        }
    }

    @Test
    void aButtonLevelIsNewsOnlyOnce() {
        poll(MU_BUTTON);
        poll(MU_BUTTON);
        poll(MU_BUTTON);
        assertThat(restsAfter(2)).isTrue();
    }

    @Test
    void anotherProgramsEffectOrTheSystemsWorkRestartsAPoller() {
        loaded.add(OTHER);
        poll(MU_M1);
        poll(MU_M1);
        call(aes(OTHER, WIND_SET));
        activity.called(aes(OTHER, EVNT_MESAG));
        assertThat(restsAfter(5)).isFalse();
        poll(MU_M1);
        poll(MU_M1);
        assertThat(restsAfter(2)).isTrue();
        activity.frameEnded(loaded, true);
        assertThat(restsAfter(5)).isFalse();
    }

    @Test
    void aTimerIsWorkUnlessTheProgramOnlyPollsWithIt() {
        memory.writeWord(INT_IN, 600);
        SystemCall timer = aes(GAME, EVNT_TIMER);
        activity.called(timer);
        assertThat(restsAfter(40)).isFalse();
        activity.returned(timer);
        call(timer);
        activity.called(timer);
        assertThat(restsAfter(2)).isTrue();
    }

    @Test
    void aProgramParkedInAnEndlessTimerRests() {
        memory.writeLong(INT_IN, -1);
        activity.called(aes(GAME, EVNT_TIMER));
        assertThat(restsAfter(2)).isTrue();
    }

    @Test
    void consoleOutputBetweenPollsIsAnEffect() {
        call(gemdos(GemdosFunction.CCONIS));
        call(gemdos(GemdosFunction.CCONWS));
        call(gemdos(GemdosFunction.CCONIS));
        assertThat(restsAfter(5)).isFalse();
        call(gemdos(GemdosFunction.CCONIS));
        assertThat(restsAfter(2)).isTrue();
    }

    @Test
    void aRestoredCountGoesOn() {
        poll(MU_BUTTON);
        poll(MU_BUTTON);
        byte[] saved = State.save(activity);
        activity = new Activity(memory, () -> 0);
        State.restore(activity, saved);
        poll(MU_BUTTON);
        assertThat(restsAfter(2)).isTrue();
    }

    private boolean restsAfter(int frames) {
        for (int i = 0; i < frames; i++) {
            activity.frameEnded(loaded, false);
        }
        return activity.isAtRest();
    }

    private void poll(int events) {
        memory.writeWord(INT_OUT, events);
        call(aes(GAME, EVNT_MULTI));
    }

    private void call(SystemCall call) {
        activity.called(call);
        activity.returned(call);
    }

    private static SystemCall aes(LoadedProgram program, AesFunction function) {
        return new SystemCall(SystemCall.Kind.AES, function.opcode(), program, program.text(), BLOCK);
    }

    private static SystemCall gemdos(GemdosFunction function) {
        return new SystemCall(SystemCall.Kind.GEMDOS, function.opcode(), GAME, GAME.text(), BLOCK);
    }
}
