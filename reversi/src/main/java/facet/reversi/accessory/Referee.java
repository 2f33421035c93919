package facet.reversi.accessory;

import facet.engine.error.Words;
import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import java.util.List;

/** Holds what an accessory shows against the rules. Each method throws {@link FoulException} where they differ. */
final class Referee {
    private Referee() {}

    /** The game after White's turn, which left the {@code shown} discs. */
    static Game reply(Game game, Position shown) {
        Position before = game.position();
        List<Square> placed = Square.allIn(before.empty() & ~shown.empty());
        if (placed.isEmpty() && before.canMove()) {
            throw new FoulException("passed although it had a move", game);
        }
        if (placed.size() > 1 || !placed.stream().allMatch(before::allows)) {
            throw new FoulException("made the illegal move " + placed, game);
        }
        Game after = placed.isEmpty() ? game.pass() : game.play(placed.get(0));
        checkDiscs(after, shown);
        return after;
    }

    static void checkDiscs(Game game, Position shown) {
        Position right = game.position();
        long wrong = (right.black() ^ shown.black()) | (right.white() ^ shown.white());
        if (wrong != 0) {
            throw new FoulException("shows the wrong discs on " + Square.allIn(wrong), game);
        }
    }

    /** Of the screen's strings, from the top, those of two digits are Black's score and White's. */
    static void checkScore(Game game, List<String> text) {
        List<Integer> shown = text.stream()
                .map(String::strip)
                .filter(string -> string.matches("[0-9]{2}"))
                .map(Integer::valueOf)
                .toList();
        List<Integer> right =
                List.of(game.position().count(Side.BLACK), game.position().count(Side.WHITE));
        if (!shown.equals(right)) {
            throw new FoulException("shows the score " + shown + " for " + right, game);
        }
    }

    static void checkPrompt(Game game, List<String> text) {
        require("Your move...", game, text);
    }

    static void checkVerdict(Game game, List<String> text) {
        int lead = game.position().lead(Side.BLACK);
        require(lead > 0 ? "You WIN" : lead < 0 ? "You LOSE" : "Null game", game, text);
    }

    private static void require(String words, Game game, List<String> text) {
        if (text.stream().noneMatch(string -> string.contains(words))) {
            throw new FoulException("does not say " + Words.quote(words) + " but " + Words.list(text), game);
        }
    }
}
