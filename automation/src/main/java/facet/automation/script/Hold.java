package facet.automation.script;

import facet.automation.AtariSt;
import java.nio.file.Path;

/** A press, a wait and the release in one line, as in {@code press left for 4 frames}. */
public record Hold(Step.Change press, Step duration) implements Step {
    @Override
    public void run(AtariSt st) {
        press.run(st);
        duration.run(st);
        press.opposite().run(st);
    }

    @Override
    public String spell(Path folder) {
        return press.spell(folder) + duration.spell(folder).replaceFirst("^wait", " for");
    }
}
