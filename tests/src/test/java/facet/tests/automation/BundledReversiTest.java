package facet.tests.automation;

import static facet.tests.automation.Referee.BLACK;
import static facet.tests.automation.Referee.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Point;
import facet.hardware.video.Resolution;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Boot
class BundledReversiTest {
    @ParameterizedTest
    @EnumSource(Resolution.class)
    void playsAWholeGameByTheRules(Resolution resolution, Machines machines) {
        ReversiLayout layout = ReversiLayout.of(resolution);
        Random player = new Random(resolution.ordinal());
        AtariSt st = machines.boot(MachineOptions.NONE.withResolution(resolution));
        st.menu("Desk", "Reversi");
        String position = look(st, layout);
        assertThat(position).isEqualTo(Referee.START);
        while (!Referee.isOver(position)) {
            assertThat(st.text()).anyMatch(text -> text.contains("Your move..."));
            List<Integer> moves = Referee.moves(position, BLACK);
            if (moves.isEmpty()) {
                st.key("Space");
            } else {
                int move = moves.get(player.nextInt(moves.size()));
                Point square = layout.centre(move);
                st.click(square.x(), square.y());
                position = Referee.play(position, BLACK, move);
            }
            String shown = look(st, layout);
            assertThat(shown).isIn(Referee.replies(position));
            position = shown;
            assertThat(st.text()).containsSubsequence(score(position, BLACK), score(position, WHITE));
        }
        if (position.indexOf(Referee.EMPTY) >= 0) {
            st.key("Space");
        }
        long lead = Referee.count(position, BLACK) - Referee.count(position, WHITE);
        st.expectText(lead > 0 ? "You WIN" : lead < 0 ? "You LOSE" : "Null game");
        st.click(layout.centre(0).x(), layout.centre(0).y());
        assertThat(look(st, layout)).isEqualTo(Referee.START);
        assertThat(machines.notices()).isEmpty();
    }

    private static String look(AtariSt st, ReversiLayout layout) {
        st.move(2, 190);
        st.waitFrames(1);
        return layout.read(st.screenshot());
    }

    private static String score(String position, char side) {
        return String.format(Locale.ROOT, "%02d", Referee.count(position, side));
    }
}
