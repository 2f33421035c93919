package facet.launcher.cli;

import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The script, where its files go, and the machine, as the commands that run a script take them. */
final class ScriptArguments {
    private static final String OUT = "--out";

    private ScriptArguments() {}

    static CommandSpec addTo(CommandSpec spec) {
        spec.addPositional(Specs.parameter(
                        0,
                        "SCRIPT",
                        "A file of steps, such as `facet --record` writes."
                                + " Options and media given here override its own."))
                .addOption(Specs.option(OUT, "DIR", "Where the script's files go. Default: the working directory.")
                        .build());
        return MachineArguments.addTo(spec, 1);
    }

    static Path script(ParseResult arguments) {
        return Values.file(arguments.matchedPositionalValue(0, ""));
    }

    static Path out(ParseResult arguments) {
        return Values.file(arguments, OUT).orElse(Path.of(""));
    }
}
