package facet.launcher.cli;

import facet.automation.log.CallLogException;
import facet.automation.log.LogDiff;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet diff A B}. */
final class DiffCommand implements Command {
    @Override
    public CommandSpec spec() {
        return Specs.command(
                        "diff",
                        "facet diff A B",
                        "Compares two call logs, and prints nothing if they are equal.",
                        "facet diff expected.vdi game.vdi")
                .addPositional(Specs.parameter(0, "A", "A log, as --log or --vdi-log writes it."))
                .addPositional(Specs.parameter(1, "B", "The other log."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        Path left = Specs.file(arguments.matchedPositionalValue(0, ""));
        Path right = Specs.file(arguments.matchedPositionalValue(1, ""));
        try {
            LogDiff diff = LogDiff.of(left, right);
            diff.report().forEach(terminal.out()::println);
            return diff.isEqual() ? ExitStatus.SUCCESS : ExitStatus.MISMATCH;
        } catch (CallLogException e) {
            return terminal.refuse(e.getMessage());
        }
    }
}
