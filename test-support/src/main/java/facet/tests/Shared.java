package facet.tests;

import java.nio.file.Files;
import java.nio.file.Path;

/** The reference material, which lies outside the repository. */
public final class Shared {
    private Shared() {}

    /** The named file; skips the test if it is absent. */
    public static Path file(String name) {
        Path folder = Path.of(System.getProperty("facet.shared", "../../shared"));
        return orSkip(folder.resolve(name), "put the shared folder beside the checkout, or set -Dfacet.shared");
    }

    /** One of the scripts, logs, pictures and moves of the original Reversi on Hatari. */
    public static Path reversi(String name) {
        return file("reference/reversi-1986/" + name);
    }

    public static Path orSkip(Path file, String remedy) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!Files.exists(absolute)) {
            Skip.because(absolute + " is missing; " + remedy);
        }
        return absolute;
    }
}
