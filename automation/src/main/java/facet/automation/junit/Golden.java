package facet.automation.junit;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import facet.automation.AtariSt;
import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.log.CallLogException;
import facet.automation.log.LogDiff;
import facet.automation.options.MachineOption;
import facet.automation.screen.Picture;
import facet.engine.files.UserFiles;
import facet.engine.log.Log;
import facet.engine.log.LogComparison;
import facet.engine.screen.PngWriter;
import facet.host.Backups;
import facet.text.TextLines;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/** Compares a machine with files that belong to the test's class. {@code -Dfacet.golden.update} writes them instead. */
public final class Golden {
    private static final int CONTEXT_LINES = 2;
    private static final int MOST_LINES_SHOWN = 40;
    private static final String HINT = "-D" + Settings.UPDATE + " writes it from this run";

    private final Path folder;
    private final Path out;
    private final boolean updates;

    Golden(Path folder, Path out, boolean updates) {
        this.folder = folder;
        this.out = out;
        this.updates = updates;
    }

    /** The next frame, pixel for pixel, with {@code NAME.png}. */
    public void screen(AtariSt st, String name) {
        Path file = folder.resolve(name + ".png");
        if (updates) {
            Picture picture = Picture.of(st.screenshot(), st.options().has(MachineOption.BORDER));
            UserFiles.write(file, PngWriter.encode(picture), Backups.usual());
            return;
        }
        requireFile(file);
        try {
            st.expectScreen(file, out);
        } catch (ExpectationFailedException e) {
            throw new AssertionFailedError(e.getMessage() + "\nIf the change is meant, " + HINT);
        }
    }

    /** The strings on the screen with {@code NAME.txt}. */
    public void text(AtariSt st, String name) {
        lines(st.text(), name + ".txt");
    }

    /** The calls so far with {@code NAME.log}, as {@code facet diff} compares them. */
    public void calls(AtariSt st, String name) {
        String fileName = name + ".log";
        List<String> calls = st.calls();
        if (updates) {
            lines(Stream.concat(Stream.of(Log.HEADER), calls.stream()).toList(), fileName);
            return;
        }
        Path file = folder.resolve(fileName);
        requireFile(file);
        try {
            LogDiff diff = LogComparison.of(file, Path.of("this run"), calls);
            if (!diff.isEqual()) {
                throw new AssertionFailedError("this run differs from " + file + "\n" + String.join("\n", diff.report())
                        + "\nIf the change is meant, " + HINT);
            }
        } catch (CallLogException e) {
            throw new AssertionFailedError(e.getMessage(), e);
        }
    }

    /** Any lines with the file of that name, whatever line ends a checkout has given it. */
    public void lines(List<String> actual, String fileName) {
        Path file = folder.resolve(fileName);
        String text = actual.stream().map(line -> line + "\n").collect(Collectors.joining());
        if (updates) {
            UserFiles.write(file, text.getBytes(StandardCharsets.UTF_8), Backups.usual());
            return;
        }
        requireFile(file);
        List<String> expected = read(file);
        List<String> found = text.lines().toList();
        if (!expected.equals(found)) {
            String difference = UnifiedDiffUtils.generateUnifiedDiff(
                            file.toString(), "this run", expected, DiffUtils.diff(expected, found), CONTEXT_LINES)
                    .stream()
                    .limit(MOST_LINES_SHOWN)
                    .collect(Collectors.joining("\n"));
            throw new AssertionFailedError(
                    "this run differs from " + file + "\n" + difference + "\nIf the change is meant, " + HINT,
                    String.join("\n", expected),
                    String.join("\n", found));
        }
    }

    private static List<String> read(Path file) {
        try (TextLines text = new TextLines(Files.newInputStream(file))) {
            List<String> lines = new ArrayList<>();
            for (String line = text.next(); line != null; line = text.next()) {
                lines.add(line);
            }
            return lines;
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private static void requireFile(Path file) {
        if (!Files.exists(file)) {
            throw new AssertionFailedError("there is no " + file + "; " + HINT);
        }
    }
}
