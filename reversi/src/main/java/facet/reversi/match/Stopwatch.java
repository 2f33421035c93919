package facet.reversi.match;

import facet.reversi.player.Player;
import facet.reversi.rules.Game;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** An entrant's longest answer, in its thread's CPU time, which other work on the host does not lengthen. */
public final class Stopwatch {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final AtomicLong longestNanos = new AtomicLong();
    private final Entrant entrant;

    public Stopwatch(Entrant entrant) {
        this.entrant = entrant;
    }

    /** The same entrant, timed. */
    public Entrant entrant() {
        return new Entrant(entrant.name(), entrant.player().andThen(this::timed), entrant.ownsBoard());
    }

    public String reading() {
        return String.format(Locale.ROOT, "%s %.2f s", entrant.name(), longestNanos.doubleValue() / 1e9);
    }

    private Player timed(Player player) {
        return new Player() {
            @Override
            public Game move(Game game) {
                long start = threads.getCurrentThreadCpuTime();
                Game after = player.move(game);
                longestNanos.accumulateAndGet(threads.getCurrentThreadCpuTime() - start, Math::max);
                return after;
            }

            @Override
            public void finish(Game game) {
                player.finish(game);
            }

            @Override
            public void close() {
                player.close();
            }
        };
    }
}
