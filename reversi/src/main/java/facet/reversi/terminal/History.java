package facet.reversi.terminal;

import facet.reversi.rules.Game;
import java.util.ArrayList;
import java.util.List;

/** The game as it stood at each of a person's turns, so that a step back also takes back the computer's reply. */
final class History {
    private final List<Game> turns = new ArrayList<>();
    private int present;

    History(Game first) {
        turns.add(first);
    }

    Game game() {
        return turns.get(present);
    }

    /** Forgets what could have been redone. */
    void advance(Game game) {
        present++;
        turns.subList(present, turns.size()).clear();
        turns.add(game);
    }

    private boolean canUndo() {
        return present > 0;
    }

    private boolean canRedo() {
        return present < turns.size() - 1;
    }

    /** The keys that would do something now, each followed by a comma and a space. */
    String hints() {
        return (canUndo() ? "u undo, " : "") + (canRedo() ? "r redo, " : "");
    }

    /** Returns whether there was a turn to take back. */
    boolean undo() {
        boolean possible = canUndo();
        present -= possible ? 1 : 0;
        return possible;
    }

    boolean redo() {
        boolean possible = canRedo();
        present += possible ? 1 : 0;
        return possible;
    }
}
