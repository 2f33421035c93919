package facet.reversi.accessory;

import facet.reversi.rules.Game;
import java.util.stream.Collectors;

/** The accessory showed something that the rules do not allow. The message says what, and after which moves. */
public final class FoulException extends RuntimeException {
    private static final long serialVersionUID = 1;

    FoulException(String foul, Game game) {
        super("the accessory " + foul
                + game.moves().stream().map(move -> " " + move).collect(Collectors.joining("", ", after:", "")));
    }
}
