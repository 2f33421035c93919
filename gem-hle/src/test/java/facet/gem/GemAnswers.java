package facet.gem;

import facet.hardware.video.Resolution;
import facet.tests.Shared;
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
        Path file = Shared.file(name);
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
