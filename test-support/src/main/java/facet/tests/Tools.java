package facet.tests;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Programs of the host. */
public final class Tools {
    private Tools() {}

    /** Where the command is on the PATH; skips the test if it is nowhere. */
    public static Path require(String command) {
        for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
            Path file = Path.of(folder, command);
            if (Files.isExecutable(file)) {
                return file;
            }
        }
        return Skip.because("this test needs " + command + " on the PATH");
    }
}
