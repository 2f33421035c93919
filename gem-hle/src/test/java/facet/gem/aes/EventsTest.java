package facet.gem.aes;

import static facet.tos.call.AesFunction.EVNT_BUTTON;
import static facet.tos.call.AesFunction.EVNT_KEYBD;
import static facet.tos.call.AesFunction.EVNT_MOUSE;
import static facet.tos.call.AesFunction.EVNT_MULTI;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
    private static final int MU_BUTTON = 0x02;
    private static final int MU_TIMER = 0x20;

    private final Rig rig = new Rig();

    @BeforeEach
    void pointAtTheDesktop() {
        rig.move(300, 200);
    }

    /** On the reference, holds of 3 to 14 frames give one event. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7, 14})
    void aClickIsOneEventHoweverFastTheProgramPolls(int frames) {
        assertThat(eventsDuringHold(frames)).isEqualTo(1);
    }

    @Test
    void aButtonThatStaysDownKeepsMatching() {
        assertThat(eventsDuringHold(40)).isGreaterThan(10);
    }

    @Test
    void aClickWaitsForAProgramThatIsBusyAndKeepsItsPlace() {
        rig.click(3);
        rig.move(10, 300);
        rig.run(100);

        assertThat(rig.aes(EVNT_BUTTON, 1, 1, 1)).startsWith(1, 300, 200, 1);
        assertThat(poll()).isFalse();
    }

    @Test
    void twoQuickClicksAreADoubleClick() {
        rig.beginAes(EVNT_BUTTON.opcode(), 0, 2, 1, 1);
        rig.click(3);
        rig.run(3);
        assertThat(rig.isIdle()).isFalse();
        rig.click(3);

        assertThat(rig.returnsWithin(2)).isTrue();
        assertThat(rig.intout()).startsWith(2, 300, 200, 1);
    }

    @Test
    void oneClickEndsAWaitForTwoOnceTheDoubleClickTimeHasPassed() {
        rig.beginAes(EVNT_BUTTON.opcode(), 0, 2, 1, 1);
        rig.click(3);

        assertThat(rig.returnsWithin(10)).isFalse();
        assertThat(rig.returnsWithin(10)).isTrue();
        assertThat(rig.intout()).startsWith(1);
    }

    @Test
    void aWaitForTheReleaseLastsAsLongAsThePress() {
        rig.button(true);
        rig.run(2);
        rig.beginAes(EVNT_BUTTON.opcode(), 0, 1, 1, 0);
        assertThat(rig.returnsWithin(50)).isFalse();
        rig.button(false);

        assertThat(rig.returnsWithin(3)).isTrue();
        assertThat(poll())
                .as("the press that it waited out is not delivered afterwards")
                .isFalse();
    }

    @Test
    void thePointerEntersARectangle() {
        rig.beginAes(EVNT_MOUSE.opcode(), 0, 0, 100, 100, 10, 10);
        rig.move(110, 105);
        assertThat(rig.isIdle()).isFalse();
        rig.move(109, 105);

        assertThat(rig.returnsWithin(1)).isTrue();
        assertThat(rig.intout().subList(1, 3)).containsExactly(109, 105);
    }

    @Test
    void aKeyComesWithItsScancode() {
        rig.strike(Key.LEFT_SHIFT, Key.A);

        assertThat(rig.aes(EVNT_KEYBD)).startsWith(0x1E41);
    }

    private int eventsDuringHold(int frames) {
        long release = rig.board.frames() + frames;
        int events = 0;
        rig.button(true);
        while (rig.board.frames() < release + 30) {
            rig.button(rig.board.frames() < release);
            events += poll() ? 1 : 0;
        }
        return events;
    }

    private boolean poll() {
        return (rig.aes(EVNT_MULTI, MU_BUTTON | MU_TIMER, 1, 1, 1).get(0) & MU_BUTTON) != 0;
    }
}
