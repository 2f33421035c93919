package facet.automation.script;

import static facet.engine.error.Words.quote;
import static java.util.stream.Collectors.joining;

import facet.automation.AtariSt;
import facet.automation.locate.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hand's whole way to a place in one line, as in {@code move 30 40 via 10,10 +2 20,25}, where {@code +2} waits two
 * frames.
 *
 * @param way moves, and waits of whole frames
 */
public record Glide(List<Step> way, Step.Move end) implements Step {
    private static final Pattern PLACE = Pattern.compile("(\\d{1,4}),(\\d{1,4})");
    private static final Pattern PAUSE = Pattern.compile("\\+\\d{1,9}");

    public Glide {
        way = List.copyOf(way);
    }

    /** Reads {@code move} with or without {@code via}. */
    static Step parse(Arguments in) {
        Step.Move end = moveTo(in.integer("X"), in.integer("Y"));
        if (!in.skip("via")) {
            return end;
        }
        List<Step> way = new ArrayList<>();
        do {
            String word = in.take("the way").source();
            Matcher place = PLACE.matcher(word);
            if (place.matches()) {
                way.add(moveTo(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2))));
            } else if (PAUSE.matcher(word).matches()) {
                way.add(new Step.WaitFrames(Long.parseLong(word)));
            } else {
                throw in.complaint("unexpected " + quote(word));
            }
        } while (in.hasNext());
        return new Glide(way, end);
    }

    @Override
    public void run(AtariSt st) {
        way.forEach(step -> step.run(st));
        end.run(st);
    }

    @Override
    public String spell(Path folder) {
        return end.spell(folder) + " via " + way.stream().map(Glide::wordFor).collect(joining(" "));
    }

    private static String wordFor(Step step) {
        return step instanceof Step.Move move ? move.x() + "," + move.y() : "+" + ((Step.WaitFrames) step).count();
    }

    private static Step.Move moveTo(int x, int y) {
        Targets.onScreen(Target.at(x, y));
        return new Step.Move(x, y);
    }
}
