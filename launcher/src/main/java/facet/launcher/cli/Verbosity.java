package facet.launcher.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** {@code -v}. SLF4J reads its settings once, so no class that the parser loads may have a static logger. */
final class Verbosity {
    static final List<String> NAMES = List.of("-v", "--verbose");

    private Verbosity() {}

    static OptionSpec option() {
        return Specs.flag("Report what is loaded, chosen and saved.", NAMES.toArray(String[]::new))
                .build();
    }

    static boolean isTheOption(ArgSpec argument) {
        return argument instanceof OptionSpec option && NAMES.contains(option.longestName());
    }

    /** Sets up the process's logging. The option counts before the command's name as well as after it. */
    static void apply(ParseResult arguments, Terminal terminal) {
        System.setProperty("slf4j.internal.verbosity", "WARN");
        if (!isAskedFor(arguments)) {
            // Naming the provider spares a search of the class path.
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            return;
        }
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "debug");
        System.setProperty("org.slf4j.simpleLogger.showThreadName", "false");
        System.setProperty("org.slf4j.simpleLogger.showShortLogName", "true");
        System.setErr(new LogLines(terminal));
        describeHost();
    }

    private static boolean isAskedFor(ParseResult arguments) {
        return arguments.commandSpec().root().commandLine().getParseResult().asCommandLineList().stream()
                .anyMatch(command -> command.getParseResult().hasMatchedOption(NAMES.get(0)));
    }

    private static void describeHost() {
        Logger log = LoggerFactory.getLogger(Cli.class);
        log.debug(
                "{} on {} {}, {}",
                Cli.version(),
                System.getProperty("os.name"),
                System.getProperty("os.version"),
                System.getProperty("os.arch"));
        log.debug("Java {} in {}", Runtime.version(), System.getProperty("java.home"));
        log.debug("working in {}", System.getProperty("user.dir"));
    }

    /** The log names the user's files, so its lines are made printable like every other message. */
    private static final class LogLines extends PrintStream {
        private final Terminal terminal;

        LogLines(Terminal terminal) {
            super(terminal.rawErr(), true, StandardCharsets.UTF_8);
            this.terminal = terminal;
        }

        @Override
        public void println(@Nullable String line) {
            terminal.say(String.valueOf(line));
        }
    }
}
