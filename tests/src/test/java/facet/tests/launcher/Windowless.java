package facet.tests.launcher;

import facet.automation.Host;
import facet.automation.live.LiveSession;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** The window's machine, with no display and at full speed. */
final class Windowless {
    private Windowless() {}

    /** Returns its notices. */
    static List<String> run(MachineOptions options, int frames) {
        List<String> notices = new ArrayList<>();
        AtomicInteger shown = new AtomicInteger();
        new LiveSession()
                .run(
                        options,
                        Host.headless()
                                .withNotices(notices::add)
                                .withFrameListener(frame -> shown.incrementAndGet() < frames));
        return notices;
    }

    /** {@code FRAMES [--write] WORD...}, where the words are those of a script's {@code machine} step. */
    public static void main(String[] arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        int frames = Integer.parseInt(words.remove(0));
        boolean writes = words.remove("--write");
        MachineOptions options = Script.machineOptions(words.stream()
                .map(word -> word.startsWith("--") ? word : "'" + word + "'")
                .collect(Collectors.joining(" ")));
        run(writes ? options.with(MachineOption.WRITE) : options, frames);
    }
}
