package facet.reversi.match;

import facet.reversi.accessory.FoulException;
import facet.reversi.player.Player;
import facet.reversi.player.Seed;
import facet.reversi.player.Strategy;
import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import facet.reversi.rules.Variant;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Games between two entrants. Each depends only on the seed and its number, not on the threads.
 *
 * @param openingMoves how many of each game's first moves are random. Where both entrants can play both sides, each
 *     opening is played twice, with the sides changed.
 */
public record Match(Entrant first, Entrant second, Variant variant, int openingMoves, Seed seed) {
    /** So that one long game does not leave the other threads idle. */
    private static final int GAMES_AHEAD_PER_THREAD = 4;

    /** Hands over the games in order, on the calling thread. */
    public void play(int games, int threads, Consumer<Played> results) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Queue<CompletableFuture<Played>> started = new ArrayDeque<>();
        try {
            for (int done = 0; done < games; done++) {
                while (started.size() < Math.min(games - done, threads * GAMES_AHEAD_PER_THREAD)) {
                    int index = done + started.size();
                    started.add(CompletableFuture.supplyAsync(() -> play(index), pool));
                }
                results.accept(started.remove().join());
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    /** The same games between other entrants. */
    public Match between(Entrant one, Entrant another) {
        return new Match(one, another, variant, openingMoves, seed);
    }

    Entrant playing(Side side, Side firstsSide) {
        return side == firstsSide ? first : second;
    }

    private Played play(int index) {
        boolean alternates = !first.ownsBoard() && !second.ownsBoard();
        Side firstsSide = first.ownsBoard() || (alternates && index % 2 == 1) ? Side.WHITE : Side.BLACK;
        Strategy opening = Strategy.random(seed.branch(0).branch(alternates ? index / 2 : index));
        Game game = Game.from(variant.start());
        try (Player black = playing(Side.BLACK, firstsSide)
                        .player()
                        .apply(seed.branch(1).branch(index));
                Player white = playing(Side.WHITE, firstsSide)
                        .player()
                        .apply(seed.branch(2).branch(index))) {
            for (int moves = 0; !game.position().isOver(); moves++) {
                Side mover = game.position().mover();
                boolean isRandom =
                        moves < openingMoves && !playing(mover, firstsSide).ownsBoard();
                game = (isRandom ? opening : mover == Side.BLACK ? black : white).move(game);
            }
            black.finish(game);
            white.finish(game);
            return new Played(index + 1, firstsSide, game, null);
        } catch (FoulException foul) {
            return new Played(index + 1, firstsSide, game, foul.getMessage());
        }
    }
}
