package facet.survey;

import facet.automation.script.Step;
import java.util.List;

/**
 * Something that a person might do next. It is done once in a visit.
 *
 * @param key tells it from the other moves
 */
record Move(String key, Kind kind, List<Step> steps) {
    /** What the visit needs to know of it. */
    enum Kind {
        PLAIN,
        MENU,
        /** It is left for the end. */
        QUIT
    }

    static Move of(String place, Step... steps) {
        return new Move(place + List.of(steps), Kind.PLAIN, List.of(steps));
    }
}
