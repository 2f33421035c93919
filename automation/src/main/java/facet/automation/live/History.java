package facet.automation.live;

import facet.engine.snapshot.PagePool;
import facet.engine.snapshot.PooledSnapshot;
import facet.engine.snapshot.SavedMachine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moments that a session can be rewound to. When memory is short they grow sparser, and reach as far back. */
final class History {
    static final Duration INTERVAL = Duration.ofMillis(250);
    static final Duration REACH = Duration.ofSeconds(90);
    static final long USUAL_BUDGET = 24 << 20;

    /** {@code time} is emulated. */
    record Moment(Duration time, PooledSnapshot snapshot, Object mediaRevision) {}

    private final PagePool pool = new PagePool();
    private final List<Moment> moments = new ArrayList<>();
    private final long budget;

    /** {@code budget} is in bytes. */
    History(long budget) {
        this.budget = budget;
    }

    boolean isDue(Duration now) {
        Moment newest = newest();
        return newest == null || now.minus(newest.time).compareTo(INTERVAL) >= 0;
    }

    void add(Duration now, SavedMachine snapshot, Object mediaRevision) {
        moments.add(new Moment(now, new PooledSnapshot(snapshot, pool), mediaRevision));
        while (moments.size() > 1 && now.minus(moments.get(1).time).compareTo(REACH) >= 0) {
            drop(0);
        }
        while (pool.size() > budget && moments.size() > 2) {
            drop(leastMissed());
        }
    }

    @Nullable
    Moment newest() {
        return moments.isEmpty() ? null : moments.get(moments.size() - 1);
    }

    void dropNewest() {
        drop(moments.size() - 1);
    }

    /** For when media of a new revision hold just what those of an old one did. */
    void rename(Object oldRevision, Object newRevision) {
        moments.replaceAll(moment -> moment.mediaRevision.equals(oldRevision)
                ? new Moment(moment.time, moment.snapshot, newRevision)
                : moment);
    }

    void clear() {
        while (!moments.isEmpty()) {
            dropNewest();
        }
    }

    long size() {
        return pool.size();
    }

    private int leastMissed() {
        int best = 1;
        for (int i = 2; i < moments.size() - 1; i++) {
            best = gapWithout(i).compareTo(gapWithout(best)) < 0 ? i : best;
        }
        return best;
    }

    private Duration gapWithout(int index) {
        return moments.get(index + 1).time.minus(moments.get(index - 1).time);
    }

    private void drop(int index) {
        moments.remove(index).snapshot.discard();
    }
}
