package facet.reversi.rules;

import java.util.Arrays;

/** Positions and games in a few words. */
public final class Diagrams {
    private Diagrams() {}

    /** The two sides' squares, with spaces between them. */
    public static Position position(String black, String white, Side mover) {
        return new Position(squares(black), squares(white), mover);
    }

    public static long squares(String names) {
        return Arrays.stream(names.split(" "))
                .mapToLong(name -> Square.named(name).bit())
                .sum();
    }

    public static Game game(String moves) {
        Game game = Game.from(Variant.OTHELLO.start());
        for (String move : moves.strip().split("\\s+")) {
            game = move.equals("pass") ? game.pass() : game.play(Square.named(move));
        }
        return game;
    }
}
