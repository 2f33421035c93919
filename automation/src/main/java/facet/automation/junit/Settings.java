package facet.automation.junit;

import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The extension's configuration parameters, which may be given as system properties. */
final class Settings {
    static final String UPDATE = "facet.golden.update";

    private static final String GOLDEN_FOLDER = "facet.golden.dir";
    private static final String OUT_FOLDER = "facet.out";

    /** How a unique ID numbers the runs of a repeated or parameterized test. */
    private static final Pattern INVOCATION = Pattern.compile("(?<=:#)\\d+");

    private Settings() {}

    /** A bare {@code -Dfacet.golden.update} is empty to Java and "true" to Maven. */
    static boolean updates(ExtensionContext context) {
        return context.getConfigurationParameter(UPDATE, value -> value.isEmpty() || Boolean.parseBoolean(value))
                .orElse(false);
    }

    static Path goldenFolder(ExtensionContext context) {
        return Path.of(
                context.getConfigurationParameter(GOLDEN_FOLDER).orElse("src/test/golden"),
                context.getRequiredTestClass().getName());
    }

    /** One test's own, also where tests run in parallel. */
    static Path outFolder(ExtensionContext context) {
        StringBuilder name = new StringBuilder(
                context.getTestMethod().map(method -> method.getName()).orElse("before-all"));
        INVOCATION
                .matcher(context.getUniqueId())
                .results()
                .map(MatchResult::group)
                .forEach(number -> name.append('-').append(number));
        return Path.of(
                context.getConfigurationParameter(OUT_FOLDER).orElse("target/facet"),
                context.getRequiredTestClass().getName(),
                name.toString());
    }
}
