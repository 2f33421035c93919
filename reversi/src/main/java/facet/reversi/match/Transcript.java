package facet.reversi.match;

import facet.reversi.rules.Move;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import java.util.List;
import java.util.Locale;

/** A game as text: a line for each move of Black's and its reply. It is valid input to a game of two players. */
public final class Transcript {
    private static final String VERSION = "# facet reversi moves 1";

    private Transcript() {}

    public static String of(Match match, Played played) {
        StringBuilder text = new StringBuilder(VERSION + "\n");
        text.append("# variant: " + match.variant().name().toLowerCase(Locale.ROOT) + "\n");
        text.append("# black: " + match.playing(Side.BLACK, played.firstsSide()).name() + "\n");
        text.append("# white: " + match.playing(Side.WHITE, played.firstsSide()).name() + "\n");
        List<Move> moves = played.game().moves();
        for (int i = 0; i < moves.size(); i++) {
            text.append(moves.get(i)).append(i % 2 == 0 && i + 1 < moves.size() ? " " : "\n");
        }
        Position end = played.game().position();
        String result = played.foul() != null ? played.foul() : end.count(Side.BLACK) + "-" + end.count(Side.WHITE);
        return text + "# " + result + "\n";
    }
}
