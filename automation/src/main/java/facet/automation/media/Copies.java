package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.host.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds a place for changes that cannot go where they belong, and tells the user. */
record Copies(List<Path> refuges, Consumer<String> notices) {
    /** Makes something under a new name in a folder, and returns it. */
    interface Writer {
        Path writeInto(Path folder) throws IOException;
    }

    /** In the user's data folder, or else the temporary one. */
    static Copies usual(Consumer<String> notices) {
        return new Copies(List.of(dataFolder(), Path.of(System.getProperty("java.io.tmpdir"))), notices);
    }

    private static Path dataFolder() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("mac")) {
            return home.resolve("Library/Application Support/facet");
        }
        boolean isWindows = system.startsWith("windows");
        String chosen = System.getenv(isWindows ? "APPDATA" : "XDG_DATA_HOME");
        Path usual = home.resolve(isWindows ? "AppData/Roaming" : ".local/share");
        return (chosen != null && Path.of(chosen).isAbsolute() ? Path.of(chosen) : usual).resolve("facet");
    }

    /** Writes in the {@code preferred} folder if it can, and otherwise in the first refuge that takes it. */
    Path write(String what, @Nullable Path preferred, Writer writer) {
        List<Path> folders = new ArrayList<>(refuges);
        if (preferred != null) {
            folders.add(0, preferred);
        }
        List<String> failures = new ArrayList<>();
        for (Path folder : folders) {
            try {
                if (refuges.contains(folder)) {
                    Files.createDirectories(UserFiles.real(folder));
                }
                return writer.writeInto(folder);
            } catch (IOException e) {
                failures.add(folder.toAbsolutePath() + ": " + HostFiles.cause(e));
            }
        }
        throw new BadInputException(what + " could be saved nowhere: " + String.join("; ", failures));
    }
}
