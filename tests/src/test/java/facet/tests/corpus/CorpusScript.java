package facet.tests.corpus;

import facet.tests.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A script that uses a program of the corpus. Its media count from the corpus's root, or from {@code guest/} for our
 * own programs. Its comments may declare:
 *
 * <pre>
 * # quick
 * # differs in ASPECT, ASPECT: the cause
 * </pre>
 *
 * A quick script is part of every build. An aspect is a kind of call as for {@code --calls}, a function's name,
 * {@code picture NAME}, {@code pictures}, {@code files}, or {@code everything} if the ROM cannot run
 * the script.
 */
record CorpusScript(String name, List<String> lines) {
    static final String EXTENSION = ".script";
    static final String EVERYTHING = "everything";

    private static final Pattern DIFFERS = Pattern.compile("# differs in ([^:]+): (.+)");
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

    boolean isQuick() {
        return lines.contains("# quick");
    }

    /** The cause for each aspect that cannot be equal. */
    Map<String, String> declaredDifferences() {
        Map<String, String> causes = new LinkedHashMap<>();
        for (String line : lines) {
            Matcher declared = DIFFERS.matcher(line);
            if (declared.matches()) {
                Stream.of(declared.group(1).split(", *")).forEach(aspect -> causes.put(aspect, declared.group(2)));
            }
        }
        return causes;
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
