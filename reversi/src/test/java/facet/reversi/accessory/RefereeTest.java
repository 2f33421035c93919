package facet.reversi.accessory;

import static facet.reversi.rules.Diagrams.game;
import static facet.reversi.rules.Diagrams.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private final Game afterF5 = game("f5");

    @Test
    void readsALegalReply() {
        assertThat(Referee.reply(afterF5, position("d5 e4 f5", "d4 e5 f6", Side.BLACK))
                        .moves())
                .hasToString("[f5, f6]");
    }

    @ParameterizedTest
    @CsvSource({
        "d5 e4 e5 f5, d4, passed although it had a move",
        "d5 e4 e5 f5, d4 a1, illegal move [a1]",
        "d5 e4 f5, d4 e5 f6 d6, illegal move",
        "d5 e4 e5 f5, d4 f6, wrong discs on [e5]",
        "d5 f5, d4 e4 e5 f6, wrong discs on [e4]"
    })
    void callsAFoul(String black, String white, String foul) {
        assertThatThrownBy(() -> Referee.reply(afterF5, position(black, white, Side.BLACK)))
                .isInstanceOf(FoulException.class)
                .hasMessageContainingAll(foul, "after: f5");
    }

    @Test
    void checksTheScoreAndTheVerdict() {
        Referee.checkScore(afterF5, List.of("Desk", "04", "01"));
        assertThatThrownBy(() -> Referee.checkScore(afterF5, List.of("01", "04")))
                .hasMessageContaining("score [1, 4] for [4, 1]");
        Game won = game("e6 f4 e3 f6 g5 d6 e7 f5 c5");
        Referee.checkVerdict(won, List.of("You WIN !!"));
        assertThatThrownBy(() -> Referee.checkVerdict(won, List.of("You LOSE !!")))
                .isInstanceOf(FoulException.class);
    }
}
