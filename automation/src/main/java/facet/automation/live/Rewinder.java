package facet.automation.live;

import facet.automation.steps.Driver;
import java.time.Duration;
import java.util.function.Consumer;

/** Notes a machine's moments, and takes it back through them. It halts at a change to the media, until asked again. */
final class Rewinder {
    /** To rewind again this soon after a halt is to ask to go on. */
    private static final Duration SECOND_THOUGHTS = Duration.ofSeconds(10);

    private final Driver st;
    private final Consumer<String> notices;
    private final History history = new History(History.USUAL_BUDGET);
    private boolean halted;
    private boolean mayPassChange;
    private boolean hasPassedChange;
    private Duration haltedAt = Duration.ZERO;

    Rewinder(Driver st, Consumer<String> notices) {
        this.st = st;
        this.notices = notices;
    }

    /** To be called between steps. */
    void note() {
        if (history.isDue(st.run().time())) {
            history.add(st.run().time(), st.snapshot(), st.run().media().revision());
        }
    }

    /** The machine has been replaced by a snapshot's. */
    void forget() {
        history.clear();
    }

    /** The user has begun to rewind. */
    void begin() {
        mayPassChange = halted && st.run().time().minus(haltedAt).compareTo(SECOND_THOUGHTS) < 0;
        halted = false;
    }

    boolean hasPassedChange() {
        return hasPassedChange;
    }

    boolean canStepBack() {
        History.Moment newest = history.newest();
        if (newest == null || halted) {
            return false;
        }
        halted = isBeforeChange(newest) && !mayPassChange;
        if (halted) {
            haltedAt = st.run().time();
            notices.accept("rewinding stops where a disk was written or changed; rewind again to go on, with copies");
        }
        return !halted;
    }

    void stepBack() {
        History.Moment moment = history.newest();
        if (moment == null) {
            return;
        }
        boolean detaches = isBeforeChange(moment);
        if (detaches) {
            // The drives lose their files, as on any restore, so that older contents never replace newer ones.
            st.restore(moment.snapshot().whole());
        } else {
            st.rewind(moment.snapshot().whole());
        }
        history.dropNewest();
        if (detaches) {
            history.rename(moment.mediaRevision(), st.run().media().revision());
            mayPassChange = false;
            hasPassedChange = true;
            notices.accept(
                    "your disks and folders keep what was saved; what the ST writes from here on goes to copies");
        }
    }

    private boolean isBeforeChange(History.Moment moment) {
        return !moment.mediaRevision().equals(st.run().media().revision());
    }
}
