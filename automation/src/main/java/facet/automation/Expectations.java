package facet.automation;

import static facet.automation.error.Words.list;
import static facet.automation.error.Words.quote;

import facet.automation.error.ExpectationFailedException;
import facet.automation.media.UserFiles;
import facet.automation.screen.Picture;
import facet.automation.screen.PngReader;
import facet.gem.aes.window.WindowView;
import facet.text.Printable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Looks for things on the screen, and says what is there when they are not. */
final class Expectations {
    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final Machine machine;

    Expectations(Machine machine) {
        this.machine = machine;
    }

    void text(String text, boolean present) {
        await("text", machine::text, text, present);
    }

    void window(String title, boolean present) {
        await("window", this::titles, title, present);
    }

    /** The topmost window with that title, or else with that in its title. */
    WindowView window(String title) {
        List<WindowView> windows = machine.system().windows();
        return windows.stream()
                .filter(window -> window.title().strip().equals(title.strip()))
                .findFirst()
                .or(() -> windows.stream()
                        .filter(window -> window.title().contains(title))
                        .findFirst())
                .orElseThrow(() -> failure("there is no window " + quote(title)));
    }

    void screen(Path file, Path out) {
        Picture expected = PngReader.read(file);
        Picture actual = Picture.of(machine.renderFrame());
        Picture.Difference difference = actual.differenceFrom(expected);
        if (difference.count() == 0) {
            return;
        }
        Path actualFile = out.resolve(UserFiles.stemOf(file) + "-actual.png");
        Path differenceFile = out.resolve(UserFiles.stemOf(file) + "-diff.png");
        machine.save(actual, actualFile);
        machine.save(difference.picture(), differenceFile);
        String how = size(actual).equals(size(expected))
                ? "in " + difference.count() + " pixels, " + difference.extent()
                : "in size: it is " + size(actual) + ", the picture " + size(expected);
        throw new ExpectationFailedException(Printable.of(
                "the screen differs from " + file + " " + how + "; see " + actualFile + " and " + differenceFile));
    }

    private void await(String kind, Supplier<List<String>> strings, String part, boolean present) {
        if (!machine.runUntil(() -> strings.get().stream().anyMatch(text -> text.contains(part)) == present, LIMIT)) {
            throw failure("the " + kind + " " + quote(part) + (present ? " did not appear" : " did not go") + " in "
                    + LIMIT.toSeconds() + " emulated seconds");
        }
    }

    private List<String> titles() {
        return machine.system().windows().stream().map(WindowView::title).toList();
    }

    private ExpectationFailedException failure(String problem) {
        return new ExpectationFailedException(
                problem + "\n  windows: " + list(stripped(titles())) + "\n  text: " + list(stripped(machine.text())));
    }

    private static List<String> stripped(List<String> strings) {
        return strings.stream().map(String::strip).toList();
    }

    private static String size(Picture picture) {
        return picture.width() + "x" + picture.height();
    }
}
