package facet.automation.script;

import facet.automation.error.BadInputException;
import facet.engine.files.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The scripts in a folder. */
public final class ScriptFolder {
    private static final String EXTENSION = ".script";
    /** Enough for the version line in any of the encodings. */
    private static final int HEAD_BYTES = 64;

    private ScriptFolder() {}

    /** By name, each file that ends in ".script" or starts with the version line. Subfolders are not searched. */
    public static List<Path> scriptsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> scripts = files.filter(ScriptFolder::isScript)
                    .sorted(Comparator.comparing(ScriptFolder::nameOf))
                    .toList();
            if (scripts.isEmpty()) {
                throw BadInputException.about(
                        folder,
                        "holds no script: no file is named *" + EXTENSION + " or starts with \"# facet script\"");
            }
            return scripts;
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        }
    }

    /** The name of a script's own output folder: its stem, unless another script has that too in any letter case. */
    public static String outputNameOf(Path script, List<Path> all) {
        String stem = UserFiles.stemOf(script);
        List<Path> namesakes = all.stream()
                .filter(other -> UserFiles.stemOf(other).equalsIgnoreCase(stem))
                .toList();
        return namesakes.size() == 1 ? stem : nameOf(script) + "-" + (namesakes.indexOf(script) + 1);
    }

    private static boolean isScript(Path file) {
        // Hidden files and those that end in a tilde are an editor's or a file manager's.
        if (!Files.isRegularFile(file)
                || nameOf(file).startsWith(".")
                || nameOf(file).endsWith("~")) {
            return false;
        }
        if (nameOf(file).toLowerCase(Locale.ROOT).endsWith(EXTENSION)) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
            return head.replaceAll("[^!-~]", "").toLowerCase(Locale.ROOT).startsWith("#facetscript");
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
