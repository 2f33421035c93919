package facet.gem;

import static org.junit.jupiter.api.Assumptions.abort;

import facet.hardware.video.Resolution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What a real GEM answered, from the shared folder. */
public final class GemAnswers {
    private GemAnswers() {}

    /** Skips the test if the folder is absent. */
    public static List<String> lines(Resolution resolution) {
        String name = "reference/gem-answers/" + resolution.name().toLowerCase(Locale.ROOT) + ".txt";
        Path file = Path.of(System.getProperty("facet.shared", "../../shared"), name);
        if (!Files.exists(file)) {
            String line = "Skipped: " + file + " is missing; put the shared folder beside the checkout";
            System.err.println(line);
            abort(line);
        }
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
