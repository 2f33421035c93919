package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.host.HostFiles;
import facet.host.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        return new Copies(List.of(UserFolders.data(), Path.of(System.getProperty("java.io.tmpdir"))), notices);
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
