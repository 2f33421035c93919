package facet.launcher.overlay;

import facet.host.HostNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where the menu puts screenshots, states and recordings. Each gets a new name, so none replaces another. */
public record SaveFolders(Path folder) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT);
    private static final String STATES = "states";
    private static final String STATE_EXTENSION = ".snapshot";

    Path newScreenshot() {
        return unused("screenshots", ".png");
    }

    Path newState() {
        return unused(STATES, STATE_EXTENSION);
    }

    Path newRecording() {
        return unused("recordings", ".script");
    }

    /** The latest first. */
    List<Path> states(int most) {
        try (Stream<Path> files = Files.list(folder.resolve(STATES))) {
            return files.filter(file -> file.toString().endsWith(STATE_EXTENSION))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .limit(most)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // None has been saved yet.
            return List.of();
        }
    }

    private Path unused(String kind, String extension) {
        return HostNames.unused(
                folder.resolve(kind), STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + extension);
    }
}
