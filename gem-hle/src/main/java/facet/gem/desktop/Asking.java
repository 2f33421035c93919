package facet.gem.desktop;

import facet.gem.gemdos.GemdosException;
import facet.gem.kernel.Task;
import facet.state.State;

/** Puts a {@link Question}, follows its answer, and tells the user if either fails. */
final class Asking implements Task {
    private final DesktopParts parts;
    private Topic topic;
    private boolean asked;

    Asking(DesktopParts parts, Topic topic) {
        this.parts = parts;
        this.topic = topic;
    }

    static void begin(DesktopParts parts, Topic topic) {
        parts.kernel().start(new Asking(parts, topic));
    }

    @Override
    public boolean step() {
        Question question = topic.question(parts);
        try {
            if (asked) {
                question.follow();
                return true;
            }
            asked = true;
            question.ask();
            return false;
        } catch (GemdosException failure) {
            parts.complain("That cannot be done: " + failure.reason() + ".");
            return true;
        }
    }

    @Override
    public void exchange(State state) {
        topic = state.choice("topic", topic);
        asked = state.bool("asked", asked);
    }
}
