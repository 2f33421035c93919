package facet.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Our own 68000 programs, and what they are expected to write. See docs/guest-programs.md. */
public final class Guest {
    private Guest() {}

    public static Path file(String name) {
        return Path.of(System.getProperty("facet.root"), "tests/src/test/resources/guest", name);
    }

    public static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
