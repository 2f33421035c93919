package facet.automation.drawing;

import facet.automation.log.CallLine;
import facet.automation.log.CallLogException;
import facet.automation.render.Rendering;
import facet.automation.screen.Picture;
import facet.engine.log.LogReader;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.tos.call.VdiFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Plays a whole log, and notes what it could not draw. */
public final class LogDrawing {
    private LogDrawing() {}

    /** {@code watched} are the numbers of the lines whose changes to the screen are wanted. */
    public static Rendering of(Path log, @Nullable Resolution resolution, Set<Integer> watched)
            throws CallLogException {
        LogPlayer player = new LogPlayer(resolution);
        Map<Integer, Rect> changes = new TreeMap<>();
        Map<String, Integer> undrawn = new TreeMap<>();
        boolean drew = false;
        try (LogReader reader = LogReader.open(log)) {
            for (LogReader.Line line = reader.next(); line != null; line = reader.next()) {
                try {
                    CallLine call = CallLine.parse(line.text()).orElseThrow(IllegalArgumentException::new);
                    Picture before = watched.contains(line.number()) && draws(call) ? player.picture() : null;
                    drew = drew || draws(call);
                    if (!player.play(call)) {
                        undrawn.merge(call.function(), 1, Integer::sum);
                    }
                    if (before != null) {
                        changes.put(
                                line.number(),
                                before.differenceFrom(player.picture()).bounds());
                    }
                } catch (IllegalArgumentException damaged) {
                    throw new CallLogException(log, "line " + line.number() + " is not a valid call");
                }
            }
        }
        changes.values().removeIf(Rect::isEmpty);
        List<String> warnings = new ArrayList<>(drew ? List.of() : List.of("no call in it draws with the VDI"));
        undrawn.forEach((function, count) -> warnings.add(function + " is left out "
                + (count == 1 ? "once" : count + " times") + ": it cannot be drawn from a log"));
        return new Rendering(player.picture(), changes, warnings);
    }

    private static boolean draws(CallLine call) {
        VdiFunction function = VdiFunction.named(call.function());
        return function != null && function.draws();
    }
}
