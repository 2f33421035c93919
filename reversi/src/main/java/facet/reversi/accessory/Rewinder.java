package facet.reversi.accessory;

import facet.automation.AtariSt;
import facet.automation.snapshot.Snapshot;
import facet.reversi.rules.Game;
import java.util.LinkedHashMap;
import java.util.Map;

/** The accessory has no undo, so the whole machine goes back: this keeps a snapshot of each of Black's turns. */
final class Rewinder {
    private final AtariSt st;
    private final Map<Game, Snapshot> turns = new LinkedHashMap<>();

    Rewinder(AtariSt st) {
        this.st = st;
    }

    /** Black is about to move from this game, which the machine shows now or has shown before. */
    void goTo(Game turn) {
        Snapshot earlier = turns.get(turn);
        if (earlier == null) {
            turns.put(turn, st.snapshot());
        } else {
            st.restore(earlier);
            int length = turn.moves().size();
            turns.keySet().removeIf(abandoned -> abandoned.moves().size() > length);
        }
    }
}
