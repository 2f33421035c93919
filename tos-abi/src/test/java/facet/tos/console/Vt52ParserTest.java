package facet.tos.console;

import static facet.tos.console.Vt52Parser.Token.BACKGROUND;
import static facet.tos.console.Vt52Parser.Token.CHARACTER;
import static facet.tos.console.Vt52Parser.Token.COMMAND;
import static facet.tos.console.Vt52Parser.Token.CONTROL;
import static facet.tos.console.Vt52Parser.Token.FOREGROUND;
import static facet.tos.console.Vt52Parser.Token.POSITION;
import static facet.tos.console.Vt52Parser.Token.UNFINISHED;
import static org.assertj.core.api.Assertions.assertThat;

import facet.state.State;
import facet.tos.console.Vt52Parser.Token;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sequences are those of tos.hyp's page on the VT-52 terminal. */
class Vt52ParserTest {
    private final Vt52Parser parser = new Vt52Parser();

    @Test
    void partsTextControlsAndCommands() {
        assertThat(tokens(parser, "E\r\033EE")).containsExactly(CHARACTER, CONTROL, UNFINISHED, COMMAND, CHARACTER);
    }

    @Test
    void aPositionIsItsRowAndColumnPlus32() {
        assertThat(tokens(parser, "\033Y%*")).containsExactly(UNFINISHED, UNFINISHED, UNFINISHED, POSITION);
        assertThat(parser.row()).isEqualTo(5);
        assertThat(Vt52Parser.column('*')).isEqualTo(10);
    }

    @Test
    void aParameterMayBeAnyCode() {
        assertThat(tokens(parser, "\033b\033\033c\nx"))
                .containsExactly(UNFINISHED, UNFINISHED, FOREGROUND, UNFINISHED, UNFINISHED, BACKGROUND, CHARACTER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\033", "\033Y", "\033Y ", "\033b", "\033c"})
    void aResumedParserFindsTheSameText(String start) {
        tokens(parser, start);
        Vt52Parser resumed = new Vt52Parser();
        State.restore(resumed, State.save(parser));
        assertThat(tokens(resumed, "Yabcd").indexOf(CHARACTER))
                .isEqualTo(tokens(parser, "Yabcd").indexOf(CHARACTER));
    }

    private static List<Token> tokens(Vt52Parser parser, String codes) {
        return codes.chars().mapToObj(parser::next).toList();
    }
}
