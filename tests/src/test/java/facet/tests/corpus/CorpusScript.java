package facet.tests.corpus;

import facet.tests.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A script that uses a program of the corpus. Its media count from the corpus's root, or from {@code guest/} for our
 * own programs. One with the comment {@code # quick} is part of every build.
 */
record CorpusScript(String name, List<String> lines) {
    static final String EXTENSION = ".script";
    static final String DIFFERENCES = ".differences";

    private static final Pattern FOLDER = Pattern.compile("[ \"']([a-z0-9][a-z0-9-]*)/");

    static List<CorpusScript> all() throws IOException {
        try (Stream<Path> files = Files.list(Checkout.RESOURCES.resolve("corpus"))) {
            return files.filter(file -> file.toString().endsWith(EXTENSION))
                    .sorted()
                    .map(CorpusScript::read)
                    .toList();
        }
    }

    static CorpusScript read(Path file) {
        try {
            return new CorpusScript(file.getFileName().toString().replace(EXTENSION, ""), Files.readAllLines(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a folder, or an archive that it runs a program from, is among its media. */
    boolean hasFolderDrive() {
        return lines.stream()
                .filter(line -> line.startsWith("machine "))
                .anyMatch(line -> line.matches(".*/( .*)?") || (line.contains(".zip") && line.contains("--run")));
    }

    boolean isQuick() {
        return lines.contains("# quick");
    }

    /** Its file of {@link Causes}, which a script without differences does not have. */
    Path differences() {
        return Checkout.RESOURCES.resolve("corpus").resolve(name + DIFFERENCES);
    }

    /** The folders that its media lie in. A folder that is itself a medium ends in a slash. */
    List<String> folders() {
        return lines.stream()
                .filter(line -> line.startsWith("machine ") || line.startsWith("insert "))
                .flatMap(line -> FOLDER.matcher(line).results())
                .map(folder -> folder.group(1))
                .distinct()
                .toList();
    }

    List<String> withOptions(String options) {
        return lines.stream()
                .map(line -> line.replaceFirst("^machine ", "machine " + options + " "))
                .toList();
    }
}
