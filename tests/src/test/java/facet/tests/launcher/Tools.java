package facet.tests.launcher;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Programs of the host. */
final class Tools {
    private Tools() {}

    /** Where the command is on the PATH; skips the test if it is nowhere. */
    static Path require(String command) {
        for (String folder : System.getenv("PATH").split(File.pathSeparator)) {
            Path file = Path.of(folder, command);
            if (Files.isExecutable(file)) {
                return file;
            }
        }
        String line = "Skipped: this test needs " + command + " on the PATH";
        System.err.println(line);
        return abort(line);
    }
}
